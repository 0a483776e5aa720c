#pragma once

#include "core/falls/advice.hpp"

namespace arkshift {

/// Gives the skills of a stage's summary their `line`, and puts the setup on it first.
void choose_lines(StageAdvice& advice);

}  // namespace arkshift

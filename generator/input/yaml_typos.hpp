#pragma once

#include <optional>

#include "input/diagnostics.hpp"

namespace arkshift {

/// Reports the slips that yaml-cpp would misread or blame on another line: tabs and wide spaces as
/// indentation, full-width punctuation, an open quote, endless brackets. Returns the first quote
/// that runs past its line, which is legal, but the likely cause of any later syntax error.
std::optional<Place> report_yaml_typos(const SourcePtr& source, Diagnostics& diagnostics);

}  // namespace arkshift

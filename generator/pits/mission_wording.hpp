#pragma once

#include "read/plan.hpp"
#include "tables/table_writer.hpp"

namespace arkshift {

/// What a mission asks, as the page of its operator or its stage says it. Empty if the plan lacks
/// what it names.
Cell mission_sentence(const Mission& mission, const Plan& plan, Cell::Page on_page);

}  // namespace arkshift

#pragma once

#include "site/page.hpp"
#include "site/planner_content.hpp"

namespace arkshift {

/// The rows of the config's missions table, or of one with the planner's own `selection`. The
/// page's directory holds them, since that table may try other modifiers than the planner starts
/// with.
JsonValue planner_missions(const PlannerContent& content, const Selection& selection);

}  // namespace arkshift

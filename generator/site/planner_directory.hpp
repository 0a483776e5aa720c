#pragma once

#include "site/page.hpp"
#include "site/planner_content.hpp"

namespace arkshift {

/// The names of all that a planner offers, as JSON. scripts/planner/directory.js has the types.
JsonValue planner_directory(const PlannerContent& content, const TableSpec& table,
                            const Name& title, const std::vector<Link>& links);

}  // namespace arkshift

#pragma once

#include "read/plan.hpp"
#include "sweep/workers.hpp"

namespace arkshift {

/// False if the program was built without a compiler for WebAssembly.
bool planner_is_built_in();
std::string missing_planner_message();

/// A drop guide's `html`: a page that runs the core in the browser. No case is run to make it.
/// Without the planner built in, the page only says so.
std::string planner_page(Plan& plan, const TableSpec& table, const Name& title,
                         const std::vector<Link>& links, Workers& workers);

}  // namespace arkshift

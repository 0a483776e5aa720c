#pragma once

#include "pits/drop_guide.hpp"

namespace arkshift {

/// For each mission that needs a fall: the cheapest setup that does it, or why we have none.
std::size_t write_missions(const TableSpec& spec, const Selection& selection, CaseBudget& budget,
                           const TableWriters& writers, Workers& workers);

}  // namespace arkshift

#pragma once

#include "sweep/selection.hpp"
#include "sweep/workers.hpp"
#include "tables/table_writer.hpp"

namespace arkshift {

/// Gathers the results into a pivot and hands it to the writers. Returns the number of rows.
std::size_t write_pivot(const TableSpec& spec, const CaseSpace& space, const TableWriters& writers,
                        Workers& workers);

}  // namespace arkshift

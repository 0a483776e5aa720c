#pragma once

#include "sweep/selection.hpp"
#include "sweep/workers.hpp"
#include "tables/table_writer.hpp"

namespace arkshift {

/// Streams one row for each result to the writers. Returns the number of rows.
std::size_t write_list(const TableSpec& spec, const CaseSpace& space, const TableWriters& writers,
                       Workers& workers);

}  // namespace arkshift

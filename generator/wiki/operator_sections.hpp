#pragma once

#include "sweep/selection.hpp"
#include "sweep/workers.hpp"
#include "tables/table_writer.hpp"

namespace arkshift {

/// For each operator, a table of each skill by level and enemy, and one of its damage if it has
/// any. Returns the number of rows.
std::size_t write_operator_sections(const TableSpec& spec, const CaseSpace& space,
                                    const TableWriters& writers, Workers& workers);

}  // namespace arkshift

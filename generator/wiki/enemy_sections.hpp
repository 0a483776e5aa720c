#pragma once

#include "sweep/selection.hpp"
#include "sweep/workers.hpp"
#include "tables/table_writer.hpp"

namespace arkshift {

/// For each enemy, what it is like, and which skills move it. Enemies that every skill treats
/// alike share those tables. Returns the number of rows.
std::size_t write_enemy_sections(const TableSpec& spec, const CaseSpace& all,
                                 const TableWriters& writers, Workers& workers);

}  // namespace arkshift

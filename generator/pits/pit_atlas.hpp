#pragma once

#include "sweep/selection.hpp"
#include "sweep/workers.hpp"
#include "tables/table_writer.hpp"

namespace arkshift {

/// Throws if the selection cannot make an atlas.
void check_pit_atlas(const TableSpec& spec, const Selection& selection);

/// For each stage and skill: from where an enemy can be dropped, how heavy, at what level, and
/// which. Returns the number of rows.
std::size_t write_pit_atlas(const TableSpec& spec, const Selection& selection, CaseBudget& budget,
                            const TableWriters& writers, Workers& workers);

}  // namespace arkshift

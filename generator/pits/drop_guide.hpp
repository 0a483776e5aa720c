#pragma once

#include "sweep/selection.hpp"
#include "sweep/workers.hpp"
#include "tables/table_writer.hpp"

namespace arkshift {

/// Throws if the selection cannot make a drop guide.
void check_drop_guide(const TableSpec& spec, const Selection& selection);

/// With the paragraphs that every table of falls on routes needs.
TableHead head_of_falls(const TableSpec& spec, const Selection& selection);

/// For each stage and skill: which enemies fall on their routes, at what level, and from where.
/// Returns the number of rows that it has in a data format.
std::size_t write_drop_guide(const TableSpec& spec, const Selection& selection, CaseBudget& budget,
                             const TableWriters& writers, Workers& workers);

}  // namespace arkshift

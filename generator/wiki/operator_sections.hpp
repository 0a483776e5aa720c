#pragma once

#include "sweep/selection.hpp"
#include "sweep/workers.hpp"
#include "tables/table_writer.hpp"

namespace arkshift {

/// For each operator, her skills and her summons' by level and enemy, their damage and her mission.
/// Returns the number of rows.
std::size_t write_operator_sections(const TableSpec& spec, const CaseSpace& space,
                                    const TableWriters& writers, Workers& workers);

}  // namespace arkshift

#pragma once

#include "sweep/sweep.hpp"

namespace arkshift {

/// How far the cases must be taken to give these fields.
Depth depth_for(const Fields& fields);

/// The rows of a list table, one run each, in the table's order. Only these keys are held in
/// memory; the rows are worked out again as they are written.
std::vector<Run> sorted_rows(const TableSpec& spec, const CaseSpace& space, Workers& workers);

/// The case in a row of a list table, counting from 1.
Run case_in_row(const TableSpec& spec, const CaseSpace& space, std::uint64_t row, Workers& workers);

}  // namespace arkshift

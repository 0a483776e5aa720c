#pragma once

#include "formats/outputs.hpp"
#include "tables/table.hpp"

namespace arkshift {

/// Makes each table in each of its formats, with the files that tables share. Returns the number
/// of rows. Into a folder it also writes the manifest.
std::size_t write_tables(const Plan& plan, const std::vector<Table>& tables, Outputs& outputs,
                         Workers& workers);

}  // namespace arkshift

#pragma once

#include <memory>

#include "publish/outputs.hpp"
#include "site/cell_facts.hpp"

namespace arkshift {

/// The id of a table's section, as HTML.
std::string anchor_of(const TableSpec& table, const Plan& plan);

/// Writes a table as a section of the tables page.
std::unique_ptr<TableWriter> make_site_table(OutputFile& file, const Plan& plan,
                                             const CellFacts& facts);

}  // namespace arkshift

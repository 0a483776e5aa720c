#pragma once

#include <filesystem>

#include "compare/changes.hpp"
#include "parse/files.hpp"

namespace arkshift {

/// The old and the new file of one table.
struct TableFiles {
  std::string table;
  std::filesystem::path before;
  std::filesystem::path after;
  const std::vector<std::string>* key_fields;  // null if no manifest names them
};

/// Files whose rows need more than `room` bytes are read several times, for a share of them each.
/// Nothing if either file holds no table.
std::optional<std::vector<Change>> compare_table_files(const TableFiles& files,
                                                       Diagnostics& diagnostics,
                                                       std::size_t room = 640 * mebibyte);

}  // namespace arkshift

#pragma once

#include <filesystem>
#include <set>

#include "compare/changes.hpp"
#include "text/diagnostics.hpp"

namespace arkshift {

/// A change that is about a whole file.
Change file_change(Change::Kind kind, const std::string& name, Language language);

/// A folder, and those of its files that take part in a comparison.
struct FileSet {
  std::filesystem::path folder;
  std::set<std::string> names;

  /// The tables and rosters in a folder, by their extensions.
  static FileSet found_in(const std::filesystem::path& folder);
};

/// Each table is compared once, in the plainest format that both folders have it in.
std::vector<Change> compare_folders(const FileSet& before, const FileSet& after, Language language,
                                    Diagnostics& diagnostics);

}  // namespace arkshift

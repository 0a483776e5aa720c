#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace arkshift {

/// What must be done on a wiki that has one folder's pages, for it to have another's.
struct PageChanges {
  std::vector<std::string> changed;  // titles
  std::vector<std::string> added;
  std::vector<std::string> to_delete;
  std::string bundle;  // of the changed and the added
};

/// A folder without a bundle has no pages. Those of the bundle `unsent`, if it exists, have yet to
/// reach the wiki, so they count as changed.
PageChanges compare_pages(const std::filesystem::path& before, const std::filesystem::path& after,
                          const std::filesystem::path& unsent = {});

}  // namespace arkshift

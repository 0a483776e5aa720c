#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/model/name.hpp"
#include "text/diagnostics.hpp"

// The layout of a folder from `init`.
namespace arkshift {

struct ConfigInFolder {
  std::filesystem::path file;
  Language language;

  std::string name() const { return file.stem().string(); }
  /// Its place in the folder of all tables. The default config has the top.
  std::filesystem::path subfolder() const;
  std::string changed_pages_name() const;
};

/// The default config first. Other YAML files, such as one of stages, are left out.
std::vector<ConfigInFolder> configs_in(const std::filesystem::path& folder,
                                       Diagnostics& diagnostics);

}  // namespace arkshift

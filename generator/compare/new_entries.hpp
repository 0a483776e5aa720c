#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/model/stage.hpp"
#include "text/diagnostics.hpp"

namespace arkshift {

/// What one gamedata folder has and an older one lacks.
struct NewEntries {
  std::vector<Stage> pit_stages;
  std::vector<std::string> enemies;  // worded, with their weights
  std::vector<std::string> skills;   // worded, with their operators
};

/// `after` may hold only the files that changed.
NewEntries new_entries(const std::filesystem::path& before, const std::filesystem::path& after,
                       Language language);

}  // namespace arkshift

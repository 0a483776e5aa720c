#pragma once

#include <memory>

#include "plan/plan.hpp"

namespace arkshift {

inline constexpr const char* default_config_name = "arkshift.yaml";

/// A config as written, and the folder that its paths start from.
struct Config {
  InputFolder folder;
  Node root;

  static Config open(const std::filesystem::path& path, Diagnostics& diagnostics);
  static Config builtin(Diagnostics& diagnostics);
};

/// Checks and resolves a config, or throws all that is wrong with it.
std::unique_ptr<Plan> make_plan(const Config& config, Diagnostics& diagnostics);

/// The config's JSON Schema, for editors.
std::string config_schema();

}  // namespace arkshift

#pragma once

#include <memory>

#include "read/geometry.hpp"
#include "read/index_loop.hpp"
#include "read/plan.hpp"

namespace arkshift {

inline constexpr const char* default_config_name = "arkshift.yaml";

/// A config as written, and the folder that its paths start from.
struct Config {
  InputFolder folder;
  Node root;
  IndexLoop for_each_stage = one_by_one;

  static Config open(const std::filesystem::path& path, Diagnostics& diagnostics);
  static Config builtin(Diagnostics& diagnostics);

  /// The folder that `gamedata` names.
  std::optional<InputFolder> gamedata() const;
};

/// Reads a config in two steps, between which `explain` puts in a geometry of its own.
class PlanBuilder {
 public:
  /// Reads all but the stages and the tables. Faults wait in `diagnostics`.
  PlanBuilder(const Config& config, const OutputChoices& choices, Diagnostics& diagnostics);
  ~PlanBuilder();

  Plan& plan() { return *plan_; }
  std::vector<GeometryRequest>& geometries();

  /// In place of the config's enemies.
  void keep_only(Enemy enemy);

  enum class Tables { read, skip };

  /// Resolves the rest, or throws all that is wrong.
  std::unique_ptr<Plan> finish(Tables tables);

  struct Draft;

 private:
  std::unique_ptr<Plan> plan_;
  std::unique_ptr<Draft> draft_;
};

inline std::unique_ptr<Plan> make_plan(const Config& config, const OutputChoices& choices,
                                       Diagnostics& diagnostics) {
  return PlanBuilder(config, choices, diagnostics).finish(PlanBuilder::Tables::read);
}

/// The config's JSON Schema, for editors.
std::string config_schema(const OutputChoices& choices);

}  // namespace arkshift

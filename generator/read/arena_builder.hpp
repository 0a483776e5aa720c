#pragma once

#include <set>

#include "read/geometry.hpp"
#include "read/index_loop.hpp"
#include "read/plan.hpp"

namespace arkshift {

struct ArenaSettings {
  bool config_sets_multiplier = false;  // then it wins over a stage's
  /// Enemy identities: those that the config lists, and those that the gamedata's roster has.
  std::set<std::string> listed_enemies;
  std::set<std::string> known_enemies;
  std::optional<std::string> roster_group;  // set if the config reads an enemy roster
};

/// Gives the plan an arena for each geometry and stage, and the enemies that those stages define.
void build_arenas(Plan& plan, const std::vector<GeometryRequest>& requests,
                  const ArenaSettings& settings, const IndexLoop& loop, Diagnostics& diagnostics);

}  // namespace arkshift

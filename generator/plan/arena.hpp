#pragma once

#include <map>

#include "plan/geometry.hpp"
#include "roster/enemy.hpp"
#include "roster/game_tables.hpp"
#include "roster/stage.hpp"

namespace arkshift {

/// How a stage changes an enemy.
struct StageTerms {
  int weight_bonus = 0;
  bool flying = false;

  friend auto operator<=>(StageTerms, StageTerms) = default;
};

/// One combination of a geometry's values.
struct Placement {
  Vec2 position;
  Facing facing = Facing::right;
  Vec2 target;
  std::optional<double> start_distance;  // these two if the geometry gave them
  std::optional<double> angle;
  int force_bonus = 0;  // the geometry's and the tile's
  int weight_bonus = 0;
};

/// A geometry on one piece of ground: open, its map, or one of its stages.
struct Arena {
  const Geometry* geometry = nullptr;
  const Stage* stage = nullptr;
  std::shared_ptr<const Terrain> terrain;
  Rules rules;
  std::map<const Enemy*, const StageEnemy*> residents;  // in the plan's order
  std::vector<const StageEnemy*> strangers;             // the stage's enemies that no roster lists

  bool admits(const Enemy& enemy) const {
    return geometry->only_stage_enemies ? residents.contains(&enemy) : !enemy.is_stage_only;
  }
  StageTerms terms_for(const Enemy& enemy) const;
  int force_bonus_at(Vec2 position) const {
    return stage != nullptr ? stage->force_bonus_at(position) : 0;
  }

  /// Why no enemy can start at `target`, if none can.
  std::optional<std::string_view> obstacle_at(Vec2 target) const;

  /// `position: deployable` tries every tile, so a distance that meets a wall is no error there.
  bool rules_out(const Placement& placement) const {
    return geometry->is_deployable && placement.start_distance && obstacle_at(placement.target);
  }
};

/// Where an operator stands, and with `target: range`, the tile that it aims at.
struct Site {
  Vec2 position;
  Facing facing = Facing::right;
  int force_bonus = 0;  // the tile's
  Vec2 target;
};

/// The tiles of the operator's range, or null if that is unknown or does not start at the operator.
const std::vector<TileIndex>* range_of(const Operator& entry, const Ranges& ranges);

std::vector<Site> sites_for(const Arena& arena, const Operator& entry, const Ranges& ranges);

/// `variation` counts through the geometry's aims, then its force and weight bonuses.
Placement placement_at(const Geometry& geometry, const Site& site, std::uint64_t variation);

/// Throws if a target that the config named lies in a wall or over a pit.
void check_targets(const Arena& arena, Diagnostics& diagnostics);

}  // namespace arkshift

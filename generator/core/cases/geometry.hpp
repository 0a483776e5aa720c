#pragma once

#include <memory>

#include "core/cases/series.hpp"
#include "core/model/modifier.hpp"
#include "core/physics/terrain.hpp"

namespace arkshift {

/// A further hit on the same enemy. By default it comes from where the row's own operator stands.
struct Assist {
  Skill skill;
  std::optional<Vec2> position;
  std::optional<Facing> facing;
  Frame frame = 0;
};

/// Where the operator and the enemy stand. It stands for every combination of its values.
struct Geometry {
  enum class Aim { targets, distance_and_angle, range, route };

  std::string name;

  std::vector<Vec2> positions{Vec2{}};
  bool is_deployable = false;  // in place of `positions`: every tile that takes the operator
  std::vector<Facing> facings{Facing::right};

  Aim aim = Aim::distance_and_angle;
  std::vector<Vec2> targets;
  Series start_distances;
  Series angles;

  Series force_bonuses;
  Series weight_bonuses;
  std::vector<Loadout> loadouts{Loadout{}};
  std::vector<Assist> assists;  // in frame order
  std::optional<Frame> immune_from_frame;

  bool only_stage_enemies = false;
  bool is_challenge = false;
  bool blocking = true;  // with `target: route`; false lets enemies pass the operator

  bool aims_within_range() const { return aim == Aim::range || aim == Aim::route; }

  /// These count in floating point, which a config cannot overflow. An aim is a target, or a
  /// distance with an angle.
  double aim_count() const {
    if (aims_within_range()) return 1;
    if (aim == Aim::targets) return static_cast<double>(targets.size());
    return static_cast<double>(start_distances.size()) * static_cast<double>(angles.size());
  }
  double bonus_count() const {
    return static_cast<double>(force_bonuses.size()) * static_cast<double>(weight_bonuses.size());
  }
};

}  // namespace arkshift

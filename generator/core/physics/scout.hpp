#pragma once

#include "core/physics/pit_distances.hpp"
#include "core/physics/terrain.hpp"

namespace arkshift {

/// A lone hit takes the same course at every level, only further or less far. The scout follows
/// that course once, without the ground's friction, and says how long a path is sure to stay out of
/// the pits. Like Carry, it holds no rule and may only err on the safe side.
class Scout {
 public:
  Scout(const Terrain& terrain, double wall_friction)
      : terrain_(terrain), wall_friction_(wall_friction), pit_distances_(terrain.map()) {}

  double pit_distance(Vec2 point) { return pit_distances_.from(point); }

  /// In terms of the path that the push would take on open ground. It looks no further than
  /// `limit`.
  double safe_push(Vec2 start, Vec2 heading, double limit);

  /// A pull that stays this short also meets no wall, unless one stops it for good.
  double safe_pull(Vec2 start, Vec2 pull_point);

 private:
  bool passes_pit(Vec2 from, Vec2 to, double detour) const;

  const Terrain& terrain_;
  double wall_friction_;
  PitDistances pit_distances_;
};

}  // namespace arkshift

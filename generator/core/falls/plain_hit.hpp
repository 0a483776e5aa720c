#pragma once

#include "core/physics/push.hpp"

namespace arkshift {

/// A hit that moves an enemy at `enemy` just as `hit` alone does, without whatever makes no
/// difference to that. Many skills and spots come to the same one. Its force has lost any penalty.
inline Hit plain_hit(const Rules& rules, const Hit& hit, Vec2 enemy) {
  if (hit.shift.action == Action::pull) {
    Hit plain = hit;
    plain.shift.on_arrival = OnArrival::hold;  // either way it is braked there for good
    if (hit.shift.pull_offset == 0) plain.facing = {};
    return plain;
  }
  Hit plain{{}, hit.force, hit.placement_bonus, {}, {}, hit.frame};
  plain.shift.timing = hit.shift.timing;
  plain.shift.direction = hit.shift.direction;
  if (deflection_of(rules, hit, enemy - hit.position) != Deflection::none) {
    plain.shift.direction = Direction::relative;
    plain.force = hit.force + -hit.shift.off_axis_penalty;
  }
  if (plain.shift.direction == Direction::relative || plain.shift.direction == Direction::inward) {
    plain.position = hit.position;
  } else {
    plain.shift.direction = Direction::fixed;
    plain.facing = hit.facing;
  }
  return plain;
}

}  // namespace arkshift

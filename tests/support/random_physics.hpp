#pragma once

#include "core/physics/scene.hpp"
#include "support/random.hpp"

namespace arkshift::test {

/// The game's in a third of the draws.
inline Rules random_rules(Random& random) {
  Rules rules;
  if (random.from_to(0, 2) == 0) return rules;
  rules.rule_set = random.up_to(RuleSet::client);
  rules.frame_rate = random.between(2, 90);
  rules.friction_coefficient = random.between(0.1, 1.5);
  rules.move_multiplier = random.between(0.1, 1.2);
  rules.wall_friction = random.between(0, 1);
  rules.stop_speed = random.between(0, 0.3);
  for (double& force : rules.push_forces) force = random.between(0, 600);  // in no order
  for (double& force : rules.pull_forces)
    force = random.from_to(0, 1) == 0 ? random.between(0, 8) : random.between(0, 50);
  return rules;
}

inline Shift random_shift(Random& random) {
  Shift shift;
  shift.action = random.up_to(Action::pull);
  shift.direction = random.up_to(Direction::fixed);
  shift.timing = random.up_to(Timing::effect);
  shift.on_arrival = random.up_to(OnArrival::release);
  shift.ease = random.up_to(Ease::quint);
  if (random.from_to(0, 1) == 0) {
    shift.off_axis_penalty = random.from_to(0, 3);
    shift.is_timed_pull = random.from_to(0, 2) == 0;
    shift.pull_seconds = random.between(0.1, 2);
    shift.weak_pull_seconds = random.between(0.1, 2);
    shift.pull_offset = random.between(-2, 3);
    shift.stop_radius_squared = random.between(0, 0.5);
  }
  return shift;
}

}  // namespace arkshift::test

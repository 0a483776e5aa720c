#pragma once

#include "core/physics/scene.hpp"

namespace arkshift {

/// Why a push that follows the facing turned relative.
enum class Deflection { none, too_close, off_axis };

struct Push {
  Direction direction = Direction::directional;  // as applied
  Deflection deflection = Deflection::none;
  EffectiveLevel level;
  double force = 0;
  Vec2 heading;   // of length 1, or 0 if the push has none
  Vec2 velocity;  // what it adds to a movable body
};

/// `offset` leads from the operator to the enemy.
Deflection deflection_of(const Rules& rules, const Hit& hit, Vec2 offset);

/// What a push does to an enemy that stands at `enemy`.
Push aim_push(const Rules& rules, const Hit& hit, Vec2 enemy, Weight weight);

/// The distance v²/2a that a push approaches as the frame rate grows. Needs friction.
double closed_form_distance(const Rules& rules, const Push& push);

}  // namespace arkshift

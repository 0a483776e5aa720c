#pragma once

#include "core/physics/scene.hpp"

namespace arkshift {

/// A pull that has landed on an enemy.
struct Hook {
  EffectiveLevel level;
  double force = 0;
  bool weak = false;  // lasts weak_pull_seconds
  bool is_timed = false;
  Vec2 operator_position;
  Vec2 pull_point;
  double first_distance = 0;  // from the enemy to the pull point, on landing
  double stop_radius_squared = 0;
  Ease ease = Ease::quart;
  OnArrival on_arrival = OnArrival::hold;
  Frame release_frame = 0;
  bool has_enemy_in_zone = false;  // as of its last move
  bool has_braked = false;

  bool should_release() const { return on_arrival == OnArrival::release && has_enemy_in_zone; }

  bool in_stop_zone(Vec2 enemy) const {
    // The tolerance keeps an enemy placed exactly on the circle inside, whatever the rounding.
    constexpr double slack = 1 + length_tolerance;
    constexpr double point_radius_squared = Rules::pull_point_radius * Rules::pull_point_radius;
    return length_squared(enemy - operator_position) <= stop_radius_squared * slack ||
           length_squared(enemy - pull_point) <= point_radius_squared * slack;
  }

  /// The force on an enemy outside the stop zone. It eases off as the enemy comes nearer.
  Vec2 force_on(Vec2 enemy) const {
    const Vec2 line = pull_point - enemy;
    const double distance = length(line);
    if (distance >= first_distance) return line * (force / distance);
    // force × (distance / first_distance)^power along line / distance. One distance cancels, and
    // pairs of the rest need no square root: waiting for that is what bounds a frame's speed.
    const double per_tile = 1 / first_distance;
    Vec2 pull = line * (force * per_tile);
    int shares = static_cast<int>(ease);
    for (; shares >= 2; shares -= 2) pull = pull * (length_squared(line) * (per_tile * per_tile));
    return shares == 1 ? pull * per_tile * distance : pull;
  }
};

inline Vec2 pull_point_of(const Shift& shift, Vec2 position, Facing facing) {
  return position + unit_vector(facing) * shift.pull_offset;
}

/// The hook that a pull makes on an enemy that stands at `enemy`.
Hook cast_hook(const Rules& rules, const Hit& hit, Vec2 enemy, Weight weight);

}  // namespace arkshift

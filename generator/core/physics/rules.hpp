#pragma once

#include <cstdint>

#include "core/physics/levels.hpp"

namespace arkshift {

/// A frame's number, or a count of frames.
using Frame = std::int64_t;

/// Where the client is reported to differ from the article and the wikis.
enum class RuleSet { documented, client };

/// Every constant of the simulation. docs/mechanics.md gives the source of each.
struct Rules {
  RuleSet rule_set = RuleSet::documented;
  double frame_rate = 30;             // frames a second
  double gravity = 9.81;              // tiles/s²
  double friction_coefficient = 0.5;  // of the ground
  double stop_speed = 0.1;            // tiles/s; at or below it an enemy may regain its balance
  double protect_seconds = 0.1;       // an enemy stays unbalanced this long after a hit
  double move_multiplier = 0.5;       // scales pushes, not hooks
  double too_close = 0.25;            // tiles; nearer than this a directional push turns relative
  double wall_friction = 0.4;         // speed lost along a wall for each unit lost into it
  ForceTable push_forces{0, 100, 200, 400, 450, 530, 580};
  ForceTable pull_forces{0, 2, 10, 40, 42, 44, 46};

  static constexpr double push_seconds = 0.02;  // a push is its force applied for this long
  static constexpr int lowest_full_pull = -1;   // below this level a hook has its weak duration
  static constexpr double stop_radius_squared = 0.45;  // tiles², around the operator
  static constexpr double pull_point_radius = 0.05;    // tiles; also part of the stop zone
  static constexpr double body_radius = 0.1;           // tiles; the enemy is an upright capsule
  static constexpr double body_drop = 0.2;             // tiles; its axis runs this far down
  static constexpr double contact_skin = 0.005;        // tiles; the gap left at a wall
  static constexpr double fence_thickness = 0.2;       // tiles; of a blocked tile border

  static constexpr double frozen_friction = 0.5;  // the share that is left to the Frozen, on ice
  static constexpr Frame timed_pull_lag = 2;  // by which a timed pull falls short of its seconds
  static constexpr double most_margin = 0.5;  // tiles; the middle of a pit that is one tile wide

  friend bool operator==(const Rules&, const Rules&) = default;

  /// Tiles/s².
  double deceleration() const { return friction_coefficient * gravity; }

  /// Rounds up, with a tolerance so that 0.1 s at 30 frames a second is 3 frames and not 4.
  Frame frames_in(double seconds) const {
    const double frames = seconds * frame_rate - 1e-6;
    const auto whole = static_cast<Frame>(frames);  // std::ceil would be a library call
    return static_cast<double>(whole) < frames ? whole + 1 : whole;
  }
};

/// Lengths this close count as equal, so that 45° and 0.25 stay exact however they were written.
inline constexpr double length_tolerance = 1e-9;

}  // namespace arkshift

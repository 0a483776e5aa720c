#pragma once

#include "core/physics/scene.hpp"

namespace arkshift {

/// Bounds on the path of an enemy after one lone hit, which let a search for falls skip cases.
/// They hold no rule, and may only err on the far side. Walls only take speed away.
class PathBounds {
 public:
  PathBounds(const Rules& rules, const Shift& shift);

  /// For a hit at that level or below, wherever it lands.
  double longest_path(EffectiveLevel level) const { return longest_[level.index()]; }

  EffectiveLevel strongest_pull() const { return strongest_pull_; }

  /// For a hook, whose work must pay for friction all along the path. Endless where frames are so
  /// long that stepping could gain energy.
  double longest_pull(EffectiveLevel level, double first_distance) const;

  /// The line of a pull, from the enemy to the pull point.
  struct Line {
    double length = 0;
    double to_zone = 0;  // the stop zone starts no further along
  };
  Line line_of(Vec2 operator_position, Vec2 pull_point, Vec2 enemy) const;

  /// The same if no wall is met on that path. Then a strong hook is sure to end in its stop zone.
  double longest_free_pull(EffectiveLevel level, Line line) const;

  /// The rest of the path, once a wall that is `way` along the line has left `kept` of the speed.
  double longest_pull_from_wall(EffectiveLevel level, double first_distance, double way,
                                double kept) const;

 private:
  static constexpr std::size_t parts = 8;  // of a line
  /// For each number of parts, the longest line of which a hook surely covers that many in time.
  using SureLines = std::array<double, parts + 1>;

  double longest_step(double force, double first_distance) const;
  bool may_gain_energy(double force, double first_distance) const;
  double force_left(double share_of_line) const;
  SureLines sure_lines(double force, Frame frames) const;

  ForceTable forces_;
  double frame_seconds_;
  double friction_;
  int power_;     // of the share of the distance that is left, in a hook's work
  double creep_;  // the way that a force weaker than friction still makes, a frame at a time
  double stop_radius_squared_;
  double chord_;  // the stop zone's shortest through the pull point; 0 if that is outside
  EffectiveLevel strongest_pull_;
  ForceTable longest_{};
  std::array<SureLines, std::tuple_size_v<ForceTable>> sure_lines_{};
};

}  // namespace arkshift

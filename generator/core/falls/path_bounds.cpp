#include "core/falls/path_bounds.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/physics/hook.hpp"

namespace arkshift {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

double longest_hook_seconds(const Rules& rules, const Shift& shift) {
  return static_cast<double>(
             rules.frames_in(std::max(shift.pull_seconds, shift.weak_pull_seconds)) + 1) /
         rules.frame_rate;
}

/// A level can be made up of any force and bonus.
Frame fewest_hook_frames(const Rules& rules, const Shift& shift, EffectiveLevel level) {
  const auto frames_with = [&](int force) {
    return cast_hook(rules, {shift, {force}, level.value() - force, {}}, {}, {}).release_frame;
  };
  return std::min(frames_with(EffectiveLevel::lowest), frames_with(EffectiveLevel::highest));
}

ForceTable longest_paths(const Rules& rules, const Shift& shift) {
  constexpr double rounding_margin = 1e-6;
  const double frame_seconds = 1 / rules.frame_rate;
  const double friction = rules.deceleration();
  // A frame at full speed, and then the closed form, which stepping never exceeds.
  const auto coast = [&](double speed) {
    return friction > 0 ? speed * frame_seconds + speed * speed / (2 * friction) : endless;
  };
  const double hook_seconds = longest_hook_seconds(rules, shift);

  ForceTable lengths{};
  double longest = 0;
  for (std::size_t level = 0; level < lengths.size(); ++level) {
    if (shift.action == Action::push) {
      longest = std::max(
          longest, coast(rules.push_forces[level] * Rules::push_seconds * rules.move_multiplier));
    } else {
      const double force = rules.pull_forces[level];
      const double top_speed =
          force * frame_seconds + std::max(0.0, force - friction) * hook_seconds;
      longest = std::max(longest, top_speed * hook_seconds + coast(top_speed));
    }
    lengths[level] = longest * (1 + rounding_margin) + rounding_margin;
  }
  return lengths;
}

}  // namespace

PathBounds::PathBounds(const Rules& rules, const Shift& shift)
    : forces_(rules.pull_forces),
      frame_seconds_(1 / rules.frame_rate),
      friction_(rules.deceleration()),
      power_(static_cast<int>(shift.ease) + 2),
      creep_(friction_ * frame_seconds_ * longest_hook_seconds(rules, shift)),
      stop_radius_squared_(shift.stop_radius_squared),
      chord_(2 * std::sqrt(
                     std::max(stop_radius_squared_ - shift.pull_offset * shift.pull_offset, 0.0))),
      longest_(longest_paths(rules, shift)) {
  if (shift.action == Action::push) return;

  for (int value = EffectiveLevel::lowest; value <= EffectiveLevel::highest; ++value) {
    const EffectiveLevel level({value}, {});
    if (forces_[level.index()] > forces_[strongest_pull_.index()]) strongest_pull_ = level;
    sure_lines_[level.index()] =
        sure_lines(forces_[level.index()], fewest_hook_frames(rules, shift, level));
  }
}

// Without frames, the time for a share of the line grows with the root of its length. The square of
// the speed is concave along it, so joining its values by straight lines overstates that time.
PathBounds::SureLines PathBounds::sure_lines(double force, Frame frames) const {
  constexpr double friction_margin = 1.1;
  constexpr Frame spare_frames = 2;
  const double seconds =
      static_cast<double>(std::max<Frame>(frames - spare_frames, 0)) * frame_seconds_;
  SureLines lines{};
  double seconds_on_one_tile = 0;
  double last_speed = 0;
  for (std::size_t part = 1; part <= parts; ++part) {
    const double way = static_cast<double>(part) / parts;
    const double work_left = force_left(1 - way) * (1 - way);
    const double energy = force * (1 - work_left) / power_ - friction_margin * friction_ * way;
    if (energy <= 0) break;
    const double speed = std::sqrt(2 * energy);
    seconds_on_one_tile += 2.0 / parts / (last_speed + speed);
    last_speed = speed;
    lines[part] = (seconds / seconds_on_one_tile) * (seconds / seconds_on_one_tile);
  }
  lines[0] = lines[1];
  return lines;
}

double PathBounds::longest_step(double force, double first_distance) const {
  return (std::sqrt(2 * force * first_distance / power_) + force * frame_seconds_) * frame_seconds_;
}

double PathBounds::force_left(double share_of_line) const {
  double share = 1;
  for (int i = 1; i < power_; ++i) share *= share_of_line;
  return share;
}

bool PathBounds::may_gain_energy(double force, double first_distance) const {
  constexpr double least_friction = 2;        // tiles/s²; it must eat what rounding a swing adds
  constexpr double longest_first_step = 0.1;  // of the distance
  return friction_ < least_friction ||
         force * frame_seconds_ * frame_seconds_ > longest_first_step * first_distance;
}

// A frame pulls with the force of its start, which adds the work of one step at most.
double PathBounds::longest_pull(EffectiveLevel level, double first_distance) const {
  const double force = forces_[level.index()];
  if (may_gain_energy(force, first_distance)) return endless;
  return force * (first_distance / power_ + longest_step(force, first_distance)) / friction_ +
         creep_;
}

double PathBounds::longest_pull_from_wall(EffectiveLevel level, double first_distance, double way,
                                          double kept) const {
  const double force = forces_[level.index()];
  if (way >= first_distance || may_gain_energy(force, first_distance)) return endless;
  const double step = longest_step(force, first_distance);
  const double distance = first_distance - way;
  const double force_there = force * force_left(distance / first_distance);
  const double work_left = force_there * distance / power_;
  const double energy_before =
      force * (first_distance / power_ + step) - work_left - friction_ * (way - step);
  const double energy = kept * kept * std::max(energy_before, 0.0) + work_left;
  const double step_after = (std::sqrt(2 * energy) + force_there * frame_seconds_) * frame_seconds_;
  return (energy + force_there * step_after) / friction_ + kept * step + creep_;
}

PathBounds::Line PathBounds::line_of(Vec2 operator_position, Vec2 pull_point, Vec2 enemy) const {
  const double distance = length(pull_point - enemy);
  if (chord_ == 0 || distance == 0) return {distance, distance};
  const Vec2 to_centre = operator_position - enemy;
  const double to_nearest = dot(to_centre, pull_point - enemy) / distance;
  const double off_squared = length_squared(to_centre) - to_nearest * to_nearest;
  const double half_chord = std::sqrt(std::max(stop_radius_squared_ - off_squared, 0.0));
  return {distance, std::clamp(to_nearest - half_chord, 0.0, distance)};
}

double PathBounds::longest_free_pull(EffectiveLevel level, Line line) const {
  const SureLines& sure = sure_lines_[level.index()];
  if (line.length > 0 && line.length < sure.front()) {
    const auto part = static_cast<std::size_t>(line.to_zone / line.length * parts) + 1;
    const double step = longest_step(forces_[level.index()], line.length);
    if (line.length < sure[std::min(part, parts)] && step < chord_) return line.to_zone + step;
  }
  return longest_pull(level, line.length);
}

}  // namespace arkshift

#include "core/physics/hook.hpp"

namespace arkshift {

Hook cast_hook(const Rules& rules, const Hit& hit, Vec2 enemy, Weight weight) {
  const Shift& shift = hit.shift;
  Hook hook;
  hook.level = EffectiveLevel(hit.force + hit.placement_bonus, weight);
  hook.force = rules.pull_forces[hook.level.index()];

  const EffectiveLevel duration_level =
      rules.rule_set == RuleSet::client ? EffectiveLevel(hit.force, weight) : hook.level;
  hook.is_timed = shift.is_timed_pull;
  hook.weak = !hook.is_timed && duration_level.value() < Rules::lowest_full_pull;
  const Frame frames = rules.frames_in(hook.weak ? shift.weak_pull_seconds : shift.pull_seconds);
  hook.release_frame =
      hit.frame + (hook.is_timed ? std::max<Frame>(frames - Rules::timed_pull_lag, 1) : frames);

  hook.operator_position = hit.position;
  hook.pull_point = pull_point_of(shift, hit.position, hit.facing);
  hook.first_distance = length(hook.pull_point - enemy);
  hook.stop_radius_squared = shift.stop_radius_squared;
  hook.ease = shift.ease;
  hook.on_arrival = shift.on_arrival;
  hook.has_enemy_in_zone = hook.in_stop_zone(enemy);
  return hook;
}

}  // namespace arkshift

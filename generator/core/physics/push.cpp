#include "core/physics/push.hpp"

namespace arkshift {
namespace {

bool is_too_close(const Rules& rules, double distance) {
  if (std::abs(distance - rules.too_close) <= length_tolerance) {
    return rules.rule_set == RuleSet::client;
  }
  return distance < rules.too_close;
}

bool client_keeps_diagonal(Facing facing, Vec2 offset) {
  return facing == Facing::up || (facing == Facing::right && offset.y < 0) ||
         (facing == Facing::down && offset.x < 0);
}

bool is_off_axis(const Rules& rules, Facing facing, Vec2 offset) {
  const Vec2 local = to_facing_axes(offset, facing);
  const double excess = std::abs(local.y) - local.x;
  if (std::abs(excess) <= length_tolerance) {
    return rules.rule_set == RuleSet::client && !client_keeps_diagonal(facing, offset);
  }
  return excess > 0;
}

Vec2 heading(Direction direction, Facing facing, Vec2 offset) {
  if (direction != Direction::relative && direction != Direction::inward) {
    return unit_vector(facing);
  }
  const double distance = length(offset);
  if (distance <= length_tolerance) return {};
  const Vec2 outward{offset.x / distance, offset.y / distance};
  return direction == Direction::relative ? outward : outward * -1;
}

}  // namespace

Deflection deflection_of(const Rules& rules, const Hit& hit, Vec2 offset) {
  const Direction direction = hit.shift.direction;
  if (direction != Direction::directional && direction != Direction::facing) {
    return Deflection::none;
  }
  if (is_too_close(rules, length(offset))) return Deflection::too_close;
  if (direction == Direction::directional && is_off_axis(rules, hit.facing, offset)) {
    return Deflection::off_axis;
  }
  return Deflection::none;
}

Push aim_push(const Rules& rules, const Hit& hit, Vec2 enemy, Weight weight) {
  const Vec2 offset = enemy - hit.position;
  Push push;
  push.deflection = deflection_of(rules, hit, offset);
  const bool deflected = push.deflection != Deflection::none;
  push.direction = deflected ? Direction::relative : hit.shift.direction;
  push.level = EffectiveLevel(hit.force + hit.placement_bonus, weight,
                              deflected ? hit.shift.off_axis_penalty : 0);
  push.force = rules.push_forces[push.level.index()];
  push.heading = heading(push.direction, hit.facing, offset);
  push.velocity = push.heading * (push.force * Rules::push_seconds * rules.move_multiplier);
  return push;
}

double closed_form_distance(const Rules& rules, const Push& push) {
  return length_squared(push.velocity) / (2 * rules.deceleration());
}

}  // namespace arkshift

#pragma once

#include <tuple>

#include "site/planner_model.hpp"

// The members of each struct that travel to the browser. Where a struct is unpacked whole, a new
// member stops the build until it is named here.
namespace arkshift::wire {

inline auto members(Force& force) { return std::tie(force.value); }
inline auto members(Weight& weight) { return std::tie(weight.value); }
inline auto members(SkillLevel& level) { return std::tie(level.rank); }
inline auto members(Vec2& point) { return std::tie(point.x, point.y); }
inline auto members(TileIndex& tile) { return std::tie(tile.x, tile.y); }
inline auto members(Trap& trap) { return std::tie(trap.radius, trap.delay_seconds); }
inline auto members(Fence& fence) { return std::tie(fence.tile, fence.side); }
inline auto members(Damage& damage) { return std::tie(damage.per_tile, damage.type); }
inline auto members(Name& name) { return std::tie(name.id); }
inline auto members(Board& board) { return std::tie(board.map, board.buildable); }
inline auto members(StageBan& ban) { return std::tie(ban.tile, ban.mode); }

inline auto members(Rules& rules) {
  auto& [set, rate, gravity, friction, stop, protect, multiplier, close, wall, push, pull] = rules;
  return std::tie(set, rate, gravity, friction, stop, protect, multiplier, close, wall, push, pull);
}

inline auto members(Shift& shift) {
  auto& [action, direction, timing, penalty, full, weak, offset, stop, arrival, ease, timed] =
      shift;
  return std::tie(action, direction, timing, penalty, full, weak, offset, stop, arrival, ease,
                  timed);
}

inline auto members(SkillTraits& traits) {
  auto& [shift, force, talent_bonus, bonus_tag, damage, assumed] = traits;
  return std::tie(shift, force, talent_bonus, bonus_tag, damage, assumed);
}

inline auto members(Reach& reach) {
  auto& [deploy, range, own_modifiers, trap] = reach;
  return std::tie(deploy, range, own_modifiers, trap);
}

inline auto members(Skill& skill) {
  return std::tie(static_cast<SkillTraits&>(skill), static_cast<Reach&>(skill), skill.level);
}

inline auto members(EnemyTraits& traits) {
  auto& [weight, body, flying, tags, assumed] = traits;
  return std::tie(weight, body, flying, tags, assumed);
}

inline auto members(Enemy& enemy) {
  return std::tie(static_cast<EnemyTraits&>(enemy), enemy.name, enemy.caveat);
}

inline auto members(Modifier& modifier) {
  auto& [name, operators, is_module, force, weight, beyond, damage, condition, givers, classes,
         stages, only_with, is_tile, freezes] = modifier;
  return std::tie(name, operators, is_module, force, weight, beyond, damage, condition, classes,
                  only_with, is_tile, freezes);
}

inline auto members(Assist& assist) {
  auto& [skill, position, facing, frame] = assist;
  return std::tie(skill, position, facing, frame);
}

inline auto members(TileMap& map) {
  auto& [width, height, tiles, fences, effects] = map;
  return std::tie(width, height, tiles, fences, effects);
}

inline auto members(Checkpoint& checkpoint) {
  auto& [kind, tile, offset, seconds] = checkpoint;
  return std::tie(kind, tile, offset, seconds);
}

inline auto members(Route& route) {
  auto& [start, checkpoints, end, offset, spread] = route;
  return std::tie(start, checkpoints, end, offset, spread);
}

inline auto members(Spawn& spawn) {
  auto& [enemy_id, count, route, mode, trigger, group] = spawn;
  return std::tie(enemy_id, count, route, mode, trigger, group);
}

inline auto members(Waves& waves) {
  auto& [walkable, spawn_tiles, goal_tiles, routes, spawns] = waves;
  return std::tie(walkable, spawn_tiles, goal_tiles, routes, spawns);
}

inline auto members(StageEnemy& enemy) {
  return std::tie(enemy.name, enemy.weight, enemy.flying, enemy.mode);
}

inline auto members(StageWeightBonus& bonus) {
  auto& [add, mode, only, except] = bonus;
  return std::tie(add, mode, only, except);
}

inline auto members(Stage& stage) {
  return std::tie(stage.board, stage.force_bonuses, stage.weight_bonuses, stage.enemies, stage.bans,
                  stage.has_devices, stage.waves);
}

inline auto members(Setup& setup) {
  auto& [positions, is_deployable, facings, force, weight, assists, immune_from] = setup;
  return std::tie(positions, is_deployable, facings, force, weight, assists, immune_from);
}

inline auto members(Venue& venue) {
  auto& [stage, rules, setup, cast] = venue;
  return std::tie(stage, rules, setup, cast);
}

inline auto members(PlannerModel& model) {
  auto& [venues, setups, skills, enemies, modifiers, ranges, frame_limit] = model;
  return std::tie(venues, setups, skills, enemies, modifiers, ranges, frame_limit);
}

}  // namespace arkshift::wire

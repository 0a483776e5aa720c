#include "plan/arena.hpp"

#include <fmt/format.h>

#include "physics/angle.hpp"

namespace arkshift {
namespace {

std::vector<Vec2> positions_for(const Arena& arena, const Operator& entry) {
  if (!arena.geometry->is_deployable) return arena.geometry->positions;
  std::vector<Vec2> positions;
  const Board& board = arena.stage->board;
  for (int x = 0; x < board.map.width; ++x) {
    for (int y = 0; y < board.map.height; ++y) {
      const TileIndex tile{x, y};
      if (board.can_deploy(entry.deploy.value_or(Deploy::any), tile))
        positions.push_back(tile.centre());
    }
  }
  return positions;
}

/// Splits the last digit off a mixed-radix number. Most radixes are 1, and division is slow.
std::uint64_t take_digit(std::uint64_t& number, std::uint64_t radix) {
  if (radix == 1) return 0;
  const std::uint64_t digit = number % radix;
  number /= radix;
  return digit;
}

void check_target(const Arena& arena, Vec2 target) {
  const auto obstacle = arena.obstacle_at(target);
  if (!obstacle) return;
  throw Error(
      arena.geometry->aim_place,
      fmt::format("the enemy would start {} at [{:g}, {:g}]{}", *obstacle, target.x + 0.0,
                  target.y + 0.0,
                  arena.stage != nullptr ? " in " + arena.stage->name.in(Language::en) : ""));
}

}  // namespace

StageTerms Arena::terms_for(const Enemy& enemy) const {
  StageTerms terms{0, enemy.flying};
  if (stage == nullptr) return terms;
  terms.weight_bonus = stage->weight_bonus_for(enemy.name.id, geometry->is_challenge);
  if (const auto found = residents.find(&enemy); found != residents.end()) {
    const StageEnemy& resident = *found->second;
    if (resident.weight) terms.weight_bonus += resident.weight->value - enemy.weight.value;
    terms.flying = resident.flying.value_or(enemy.flying);
  }
  return terms;
}

std::optional<std::string_view> Arena::obstacle_at(Vec2 target) const {
  if (!terrain) return std::nullopt;
  if (!terrain->map().contains(tile_under(target))) return "off the map";
  if (terrain->is_blocked(target)) return "inside a wall";
  if (terrain->is_over_pit(target)) return "over a pit";
  return std::nullopt;
}

const std::vector<TileIndex>* range_of(const Operator& entry, const Ranges& ranges) {
  const auto found = ranges.find(entry.range);
  return found == ranges.end() || entry.range == Operator::no_range ? nullptr : &found->second;
}

std::vector<Site> sites_for(const Arena& arena, const Operator& entry, const Ranges& ranges) {
  const Geometry& geometry = *arena.geometry;
  const bool aims_at_range = geometry.aim == Geometry::Aim::range;
  const std::vector<TileIndex>* range = range_of(entry, ranges);
  std::vector<Site> sites;
  if (aims_at_range && range == nullptr) return sites;
  for (const Vec2 position : positions_for(arena, entry)) {
    for (const Facing facing : geometry.facings) {
      Site site{position, facing, arena.force_bonus_at(position), {}};
      if (!aims_at_range) {
        sites.push_back(site);
        continue;
      }
      for (const TileIndex tile : *range) {
        site.target = tile_under(position).centre() + to_map_axes(tile.centre(), facing);
        if (tile != TileIndex{} && !arena.obstacle_at(site.target)) sites.push_back(site);
      }
    }
  }
  return sites;
}

Placement placement_at(const Geometry& geometry, const Site& site, std::uint64_t variation) {
  const auto next_of = [&](const Series& series) {
    return series[take_digit(variation, series.size())];
  };
  Placement placement;
  placement.position = site.position;
  placement.facing = site.facing;
  placement.weight_bonus = static_cast<int>(next_of(geometry.weight_bonuses));
  placement.force_bonus = static_cast<int>(next_of(geometry.force_bonuses)) + site.force_bonus;
  if (geometry.aim == Geometry::Aim::distance_and_angle) {
    const double angle = next_of(geometry.angles);
    const double distance = geometry.start_distances[variation];
    placement.target =
        site.position + to_map_axes(unit_vector(Degrees{angle}) * distance, site.facing);
    placement.start_distance = distance;
    placement.angle = angle;
  } else {
    placement.target =
        geometry.aim == Geometry::Aim::range ? site.target : geometry.targets[variation];
  }
  return placement;
}

void check_targets(const Arena& arena, Diagnostics& diagnostics) {
  const Geometry& geometry = *arena.geometry;
  if (!arena.terrain) return;
  for (const Vec2 target : geometry.targets) check_target(arena, target);
  if (geometry.is_deployable) return;
  for (const Vec2 position : geometry.positions) {
    if (arena.terrain->map().contains(tile_under(position))) continue;
    diagnostics.warn(geometry.place, "the operator stands off the map in this geometry");
  }
  if (geometry.aim != Geometry::Aim::distance_and_angle) return;
  const std::uint64_t bonuses = geometry.force_bonuses.size() * geometry.weight_bonuses.size();
  const auto aims = static_cast<std::uint64_t>(geometry.aim_count());
  for (const Site& site : sites_for(arena, Operator(), {})) {
    for (std::uint64_t aim = 0; aim < aims; ++aim) {
      check_target(arena, placement_at(geometry, site, aim * bonuses).target);
    }
  }
}

}  // namespace arkshift

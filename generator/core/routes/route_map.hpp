#pragma once

#include <cstdint>
#include <span>

#include "core/physics/terrain.hpp"
#include "core/routes/walker.hpp"

namespace arkshift {

/// Where a stage's walkers may stand when they are hit: their routes, as points on a grid.
class RouteMap {
 public:
  static constexpr int points_per_tile = 5;  // along each axis; odd, so that none lies on a border

  /// A place in points().
  using PointId = std::uint32_t;

  /// What the waves send of one enemy.
  struct Traffic {
    int spawns = 0;
    std::map<std::size_t, int> routes;  // the spawns on each, by its number
    std::vector<bool> passes;           // beside points(); empty if it has none

    bool has(PointId point) const { return !passes.empty() && passes[point]; }
  };

  RouteMap(const Waves& waves, const Terrain& terrain, bool challenge);

  /// Those of all enemies, each once.
  const std::vector<Vec2>& points() const { return points_; }
  std::span<const PointId> points_on(TileIndex tile) const;

  /// Nothing is sent of an enemy that is summoned.
  const Traffic& traffic_of(const std::string& enemy_id) const;

  /// For drawing: the stretches of each route in use, up to its first pit, by the route's number.
  const std::map<std::size_t, std::vector<Stretch>>& lines() const { return lines_; }

  /// How many of that traffic walk a route that passes one of `points`, which must be among
  /// points().
  int spawns_through(const Traffic& traffic, std::span<const Vec2> points) const;

 private:
  std::optional<PointId> id_of(Vec2 point) const;

  std::vector<Vec2> points_;
  std::map<TileIndex, std::vector<PointId>> by_tile_;
  std::map<std::size_t, std::vector<bool>> by_route_;  // beside points_
  std::map<std::string, Traffic> traffic_;
  std::map<std::size_t, std::vector<Stretch>> lines_;
};

}  // namespace arkshift

#include "core/routes/route_map.hpp"

#include <algorithm>
#include <set>

namespace arkshift {
namespace {

Vec2 on_grid(Vec2 position) {
  constexpr double scale = RouteMap::points_per_tile;
  // Adding 0 turns -0 into 0.
  return {std::rint(position.x * scale) / scale + 0.0, std::rint(position.y * scale) / scale + 0.0};
}

/// A walker that gets so far falls by itself, hovers, or crosses on a device.
void end_before_pit(std::vector<Stretch>& stretches, const Terrain& terrain) {
  for (auto stretch = stretches.begin(); stretch != stretches.end(); ++stretch) {
    const auto pit = std::find_if(stretch->begin(), stretch->end(), [&](Vec2 position) {
      return terrain.is_over_pit(on_grid(position));
    });
    if (pit == stretch->end()) continue;
    stretch->erase(pit, stretch->end());
    stretches.erase(stretch->empty() ? stretch : stretch + 1, stretches.end());
    return;
  }
}

std::vector<Vec2> grid_points_of(const std::vector<Stretch>& stretches) {
  std::vector<Vec2> points;
  for (const Stretch& stretch : stretches) {
    for (const Vec2 position : stretch) {
      const Vec2 point = on_grid(position);
      if (points.empty() || points.back() != point) points.push_back(point);
    }
  }

  return points;
}

/// Keeps the ends and the turns.
Stretch corners_of(const Stretch& stretch) {
  Stretch corners;
  for (std::size_t i = 0; i < stretch.size(); ++i) {
    const bool is_end = i == 0 || i + 1 == stretch.size();
    if (is_end || length_squared((stretch[i + 1] - stretch[i]) - (stretch[i] - stretch[i - 1])) >
                      length_tolerance) {
      corners.push_back(stretch[i]);
    }
  }
  return corners;
}

}  // namespace

RouteMap::RouteMap(const Waves& waves, const Terrain& terrain, bool challenge) {
  const Walkways ways(terrain.map(), waves.walkable);
  Walker walker(ways);
  std::map<std::size_t, std::vector<Vec2>> walked;
  for (const Spawn& spawn : waves.spawns) {
    if (!holds_in(spawn.mode, challenge) || spawn.count == 0) continue;
    Traffic& traffic = traffic_[spawn.enemy_id];
    traffic.spawns += spawn.count;
    if (!spawn.route) continue;
    traffic.routes[*spawn.route] += spawn.count;
    if (lines_.contains(*spawn.route)) continue;

    std::vector<Stretch> stretches = walker.walk(waves.routes[*spawn.route]);
    end_before_pit(stretches, terrain);
    const std::vector<Vec2>& points = walked[*spawn.route] = grid_points_of(stretches);
    points_.insert(points_.end(), points.begin(), points.end());
    for (Stretch& stretch : stretches) stretch = corners_of(stretch);
    lines_[*spawn.route] = std::move(stretches);
  }

  std::sort(points_.begin(), points_.end());
  points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
  std::erase_if(points_, [&](Vec2 point) { return terrain.is_blocked(point); });
  for (PointId id = 0; id < points_.size(); ++id) by_tile_[tile_under(points_[id])].push_back(id);

  for (const auto& [route, points] : walked) {
    std::vector<bool>& passes = by_route_[route];
    passes.resize(points_.size());
    std::vector<PointId> ids;
    for (const Vec2 point : points) {
      if (const std::optional<PointId> id = id_of(point)) passes[ids.emplace_back(*id)] = true;
    }
    for (auto& [enemy_id, traffic] : traffic_) {
      if (ids.empty() || !traffic.routes.contains(route)) continue;
      traffic.passes.resize(points_.size());
      for (const PointId id : ids) traffic.passes[id] = true;
    }
  }
}

std::optional<RouteMap::PointId> RouteMap::id_of(Vec2 point) const {
  const auto found = std::lower_bound(points_.begin(), points_.end(), point);
  if (found == points_.end() || *found != point) return std::nullopt;
  return static_cast<PointId>(found - points_.begin());
}

std::span<const RouteMap::PointId> RouteMap::points_on(TileIndex tile) const {
  const auto found = by_tile_.find(tile);
  return found != by_tile_.end() ? found->second : std::span<const PointId>();
}

int RouteMap::spawns_through(const Traffic& traffic, std::span<const Vec2> points) const {
  std::vector<PointId> ids;
  ids.reserve(points.size());
  for (const Vec2 point : points) ids.push_back(*id_of(point));
  int count = 0;
  for (const auto& [route, spawns] : traffic.routes) {
    const std::vector<bool>& passes = by_route_.find(route)->second;
    if (std::any_of(ids.begin(), ids.end(), [&](PointId id) { return passes[id]; }))
      count += spawns;
  }
  return count;
}

const RouteMap::Traffic& RouteMap::traffic_of(const std::string& enemy_id) const {
  static const Traffic none;
  const auto found = traffic_.find(enemy_id);
  return found != traffic_.end() ? found->second : none;
}

}  // namespace arkshift

#pragma once

#include "core/cases/geometry.hpp"
#include "parse/node.hpp"
#include "parse/schema.hpp"
#include "read/plan.hpp"

namespace arkshift {

/// A geometry as the config gives it, before its stages are looked up.
struct GeometryRequest {
  Geometry geometry;
  Place place;
  std::optional<Place> aim_place;  // of its `target` or `start_distance`
  bool has_position = false;
  bool only_pit_stages = false;
  std::optional<TileMap> map;
  std::vector<Node> stages;  // codes, ids and globs, as written
};

/// `number` counts from 1, and names a geometry that has no name.
std::optional<GeometryRequest> read_geometry(const Node& node, std::size_t number, const Plan& plan,
                                             Diagnostics& diagnostics);

/// Reads one key of a geometry in place of what it had, as a flag does.
void set_geometry_key(GeometryRequest& request, std::string_view key, const Node& value,
                      const Plan& plan, Diagnostics& diagnostics);

Schema geometry_schema();

}  // namespace arkshift

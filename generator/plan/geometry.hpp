#pragma once

#include <memory>
#include <optional>

#include "physics/terrain.hpp"
#include "plan/series.hpp"
#include "roster/operator.hpp"

namespace arkshift {

/// A further hit on the same enemy. By default it comes from where the row's own operator stands.
struct Assist {
  Operator skill;
  std::optional<Vec2> position;
  std::optional<Facing> facing;
  Frame frame = 0;
};

/// Where the operator and the enemy stand. It stands for every combination of its values.
struct Geometry {
  enum class Aim { targets, distance_and_angle, range };

  std::string name;
  Place place;

  std::vector<Vec2> positions{Vec2{}};
  bool is_deployable = false;  // in place of `positions`: every tile that takes the operator
  std::vector<Facing> facings{Facing::right};

  Aim aim = Aim::distance_and_angle;
  Place aim_place;
  std::vector<Vec2> targets;
  Series start_distances;
  Series angles;

  Series force_bonuses;
  Series weight_bonuses;
  std::vector<Assist> assists;  // in frame order
  std::optional<Frame> immune_from_frame;

  std::shared_ptr<const Terrain> terrain;  // from `map`
  std::vector<Node> stages;                // codes, ids and globs, as written
  bool only_stage_enemies = false;
  bool is_challenge = false;

  bool depends_on_operator() const { return is_deployable || aim == Aim::range; }

  /// These count in floating point, which a config cannot overflow. An aim is a target, or a
  /// distance with an angle; a variation is an aim with its bonuses.
  double aim_count() const;
  double variation_count() const;
};

/// `number` counts from 1, and names a geometry that has no name.
std::optional<Geometry> read_geometry(const Node& node, std::size_t number,
                                      Diagnostics& diagnostics);
Schema geometry_schema();

}  // namespace arkshift

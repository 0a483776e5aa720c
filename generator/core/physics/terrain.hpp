#pragma once

#include <optional>

#include "core/physics/surface_index.hpp"
#include "core/physics/tile_map.hpp"

namespace arkshift {

struct Motion {
  Vec2 position;
  Vec2 velocity;
};

struct Slide {
  Motion motion;
  double path_length = 0;
  bool touched_wall = false;
};

/// Moves for `seconds` with nothing in the way.
inline Slide slide_freely(Motion motion, double seconds) {
  const Vec2 step = motion.velocity * seconds;
  return {{motion.position + step, motion.velocity}, length(step), false};
}

/// What is left of a velocity that meets a wall.
inline Vec2 glance_off(Vec2 velocity, Vec2 normal, double wall_friction) {
  const Vec2 tangent = perpendicular(normal);
  const double into = -dot(velocity, normal);
  const double along = dot(velocity, tangent);
  return tangent * std::copysign(std::max(0.0, std::abs(along) - wall_friction * into), along);
}

/// A map as the enemy's capsule meets it. Every solid box is grown by the capsule's shape, so the
/// enemy is a point among straight faces and round corners, and its path can be tested exactly.
class Terrain {
 public:
  explicit Terrain(TileMap map);

  const TileMap& map() const { return map_; }
  const SurfaceIndex& outline() const { return outline_; }
  bool is_over_pit(Vec2 position) const { return map_.at(tile_under(position)) == Tile::pit; }

  /// A bit for the TileEffect under `position`, if there is one.
  unsigned effect_bits_at(Vec2 position) const {
    const TileIndex tile = tile_under(position);
    return effect_bits_.empty() || !map_.contains(tile) ? 0 : effect_bits_[map_.offset_of(tile)];
  }

  unsigned all_effect_bits() const { return all_effect_bits_; }
  /// Whether an enemy at `position` would overlap a wall or the map's edge.
  bool is_blocked(Vec2 position) const;

  /// `position` if it is not blocked, else the nearest place that is not; none within a tile's
  /// length.
  std::optional<Vec2> nearest_free(Vec2 position) const;
  /// From a point over a pit to the nearest ground, up to Rules::most_margin.
  double depth_at(Vec2 position) const;
  /// Neither blocked nor over a pit. A fence leaves room at a centre, so only the tile counts.
  bool is_open_at_centre(TileIndex tile) const { return map_.at(tile) == Tile::ground; }

  /// Moves for `seconds` from a place that is not blocked, sliding along whatever is in the way.
  Slide slide(Motion motion, double seconds, double wall_friction) const {
    return outline_.is_surely_clear(motion.position, motion.velocity * seconds)
               ? slide_freely(motion, seconds)
               : slide_near_walls(motion, seconds, wall_friction);
  }

 private:
  Slide slide_near_walls(Motion motion, double seconds, double wall_friction) const;

  TileMap map_;
  SurfaceIndex outline_;
  unsigned all_effect_bits_ = 0;
  std::vector<std::uint8_t> effect_bits_;  // beside the tiles; empty if none has an effect
};

}  // namespace arkshift

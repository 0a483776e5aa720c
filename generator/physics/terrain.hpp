#pragma once

#include <span>
#include <vector>

#include "physics/tile_map.hpp"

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

/// A map as the enemy's capsule meets it. Every solid box is grown by the capsule's shape, so the
/// enemy is a point among straight faces and round corners, and its path can be tested exactly.
class Terrain {
 public:
  explicit Terrain(TileMap map);

  const TileMap& map() const { return map_; }
  bool is_over_pit(Vec2 position) const { return map_.at(tile_under(position)) == Tile::pit; }

  /// Whether an enemy at `position` would overlap a wall or the map's edge.
  bool is_blocked(Vec2 position) const;

  /// Moves for `seconds`, sliding along whatever is in the way.
  Slide slide(Motion motion, double seconds, double wall_friction) const;

 private:
  struct Box {
    Vec2 low;
    Vec2 high;
  };

  /// A straight face from `anchor - half_length` to `anchor + half_length`, or a round corner.
  struct Surface {
    Vec2 anchor;
    Vec2 normal;  // zero for a corner
    double half_length = 0;
  };

  struct Contact {
    double share = 1;  // of the step, before the contact
    Vec2 normal;
  };

  static Box grown(Vec2 centre, Vec2 half_size);
  static Box fence_box(const Fence& fence);
  static void meet(const Surface& surface, Vec2 from, Vec2 step, Contact& first);

  template <class IsCovered>
  void add_outline(const Box& box, IsCovered is_covered);
  void index_surfaces();
  std::span<const Surface> surfaces_near(Vec2 from, Vec2 step) const;

  TileMap map_;
  std::vector<Surface> surfaces_;
  std::vector<Surface> nearby_;  // for each tile in turn, those that a short step can meet
  std::vector<std::size_t> nearby_start_;  // where each tile's share of nearby_ starts
};

}  // namespace arkshift

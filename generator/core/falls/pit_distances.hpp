#pragma once

#include "core/physics/tile_map.hpp"

namespace arkshift {

/// How far a point outside the pits is, at least, from the nearest tile that is a pit; infinite if
/// the map has none.
class PitDistances {
 public:
  explicit PitDistances(const TileMap& map);

  /// `point` must be on the map.
  double from(Vec2 point);

 private:
  double measure(Vec2 point) const;

  std::vector<TileIndex> pits_;  // only those at a pit's rim
  int columns_;
  std::vector<float> at_nodes_;  // of a fine grid; negative until measured
};

}  // namespace arkshift

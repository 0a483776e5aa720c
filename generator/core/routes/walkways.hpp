#pragma once

#include <array>
#include <cstdint>

#include <span>

#include "core/model/stage.hpp"

namespace arkshift {

/// A map as a walker finds its way across it.
class Walkways {
 public:
  using Cost = std::int64_t;

  static constexpr Cost obstacle_cost = 1000;

  /// `walkable` is beside the map's tiles.
  Walkways(const TileMap& map, const std::vector<bool>& walkable,
           std::span<const Device> devices = {});

  const TileMap& map() const { return map_; }
  bool is_walkable(TileIndex tile) const {
    return map_.contains(tile) && costs_[map_.offset_of(tile)] > 0;
  }

  /// Of a walkable tile.
  Cost cost_of(TileIndex tile) const { return costs_[map_.offset_of(tile)]; }

  /// Whether walkers keep their distance from a tile of the map.
  bool is_shunned(TileIndex tile) const {
    return !is_walkable(tile) || cost_of(tile) >= obstacle_cost;
  }
  /// Whether no fence closes the border between two neighbours.
  bool is_open(TileIndex from, TileIndex to) const;

 private:
  const TileMap& map_;
  std::vector<Cost> costs_;                              // 0 where no walker goes
  std::vector<std::pair<TileIndex, TileIndex>> closed_;  // sorted, the lower tile first
};

}  // namespace arkshift

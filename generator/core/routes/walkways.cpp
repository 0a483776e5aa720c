#include "core/routes/walkways.hpp"

#include <algorithm>

namespace arkshift {

Walkways::Walkways(const TileMap& map, const std::vector<bool>& walkable,
                   std::span<const Device> devices)
    : map_(map) {
  constexpr Cost barrier_cost = 30'000;  // so it is crossed only if it cuts the way
  constexpr Cost hole_cost = 1'000'000;
  for (std::size_t offset = 0; offset < map.tiles.size(); ++offset) {
    // Water and broken walkways kill, but the game's search does not know that.
    const bool is_hole =
        map.tiles[offset] == Tile::pit && !map.effects.contains(map.tile_at(offset));
    costs_.push_back(!walkable[offset] ? 0 : is_hole ? hole_cost : 1);
  }
  for (const Device& device : devices) {
    if (device.kind == Device::Kind::other || !is_walkable(device.tile)) continue;
    Cost& cost = costs_[map.offset_of(device.tile)];
    cost = std::max(cost, device.kind == Device::Kind::obstacle ? obstacle_cost : barrier_cost);
  }
  for (const Fence& fence : map.fences) {
    const TileIndex beyond = tile_under(fence.tile.centre() + unit_vector(fence.side));
    closed_.emplace_back(std::min(fence.tile, beyond), std::max(fence.tile, beyond));
  }
  std::sort(closed_.begin(), closed_.end());
}

bool Walkways::is_open(TileIndex from, TileIndex to) const {
  return !std::binary_search(closed_.begin(), closed_.end(),
                             std::pair(std::min(from, to), std::max(from, to)));
}

}  // namespace arkshift

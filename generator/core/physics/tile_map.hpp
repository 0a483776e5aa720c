#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <map>
#include <vector>

#include "core/physics/vec2.hpp"

namespace arkshift {

/// A tile's column and row. The bottom left tile is (0, 0).
struct TileIndex {
  int x = 0;
  int y = 0;

  Vec2 centre() const { return {static_cast<double>(x), static_cast<double>(y)}; }
  friend auto operator<=>(TileIndex, TileIndex) = default;
  friend TileIndex operator+(TileIndex a, TileIndex b) { return {a.x + b.x, a.y + b.y}; }
};

/// Rounds with ties to even, as the game does.
inline TileIndex tile_under(Vec2 point) {
  // A sum this large keeps no fraction, and its low bits are the integer. In WebAssembly std::lrint
  // is a call.
  const auto whole = [](double value) {
    return static_cast<int>(std::bit_cast<std::uint64_t>(value + 0x1.8p52));
  };
  return {whole(point.x), whole(point.y)};
}

/// The square of the distance from a point to the nearest part of a tile.
inline double gap_squared(Vec2 point, TileIndex tile) {
  return length_squared({std::max(std::abs(point.x - tile.x) - 0.5, 0.0),
                         std::max(std::abs(point.y - tile.y) - 0.5, 0.0)});
}

/// A tile's own offset, (0, 0), and those of its eight neighbours.
inline constexpr std::array<TileIndex, 9> neighbourhood{
    {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

enum class Tile : std::uint8_t { ground, solid, pit };

/// What else a tile does. Deep water and broken walkways stand on pits. The corners of ice have the
/// game's names.
enum class TileEffect : std::uint8_t {
  ice,
  gravity,
  deep_water,
  broken_walkway,
  ice_lt,
  ice_lb,
  ice_rb,
  ice_rt
};

constexpr unsigned bit_of(TileEffect effect) { return 1U << static_cast<unsigned>(effect); }

/// A thin wall on one border of a tile.
struct Fence {
  TileIndex tile;
  Facing side = Facing::right;
};

struct TileMap {
  int width = 0;
  int height = 0;
  std::vector<Tile> tiles;  // row by row, from the bottom
  std::vector<Fence> fences;
  std::map<TileIndex, TileEffect> effects = {};

  bool contains(TileIndex tile) const {
    return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height;
  }
  std::size_t offset_of(TileIndex tile) const {
    return static_cast<std::size_t>(tile.y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(tile.x);
  }
  TileIndex tile_at(std::size_t offset) const {
    return {static_cast<int>(offset) % width, static_cast<int>(offset) / width};
  }

  /// Everything beyond the edge is solid.
  Tile at(TileIndex tile) const { return contains(tile) ? tiles[offset_of(tile)] : Tile::solid; }

  /// Straight ice, the only ground on which it matters whether an enemy is Frozen.
  bool has_ice() const {
    return std::any_of(effects.begin(), effects.end(),
                       [](const auto& tile) { return tile.second == TileEffect::ice; });
  }
};

}  // namespace arkshift

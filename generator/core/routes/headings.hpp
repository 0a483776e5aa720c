#pragma once

#include <optional>

#include "core/routes/walkways.hpp"

namespace arkshift {

/// For each tile that can reach a goal, the tile that a walker there heads for. This is the
/// client's search and straightening; see docs/pits.md.
class Headings {
 public:
  Headings(const Walkways& ways, TileIndex goal);

  /// Nothing if there is no way from `tile`. The goal heads for itself.
  std::optional<TileIndex> from(TileIndex tile);

 private:
  void search();
  std::optional<TileIndex> straighten(TileIndex tile);
  bool is_clear(TileIndex tile) const;
  bool is_all_clear(TileIndex corner, TileIndex opposite) const;
  bool sees(TileIndex from, TileIndex to) const;

  const Walkways& ways_;
  TileIndex goal_;
  // Beside the map's tiles: the neighbour that the search gave each, and its straightened heading.
  std::vector<std::optional<TileIndex>> neighbours_;
  std::vector<std::optional<TileIndex>> headings_;
};

}  // namespace arkshift

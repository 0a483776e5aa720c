#include "core/routes/headings.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <limits>

namespace arkshift {

Headings::Headings(const Walkways& ways, TileIndex goal)
    : ways_(ways), goal_(goal), neighbours_(ways.map().tiles.size()), headings_(neighbours_) {
  if (ways.is_walkable(goal)) search();
}

void Headings::search() {
  // Up, right, down, left: the order settles ties.
  constexpr std::array<TileIndex, 4> sides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  const TileMap& map = ways_.map();
  std::vector<Walkways::Cost> totals(map.tiles.size(), std::numeric_limits<Walkways::Cost>::max());
  std::vector<bool> is_waiting(map.tiles.size());
  totals[map.offset_of(goal_)] = 0;
  neighbours_[map.offset_of(goal_)] = goal_;
  for (std::deque<TileIndex> queue{goal_}; !queue.empty(); queue.pop_front()) {
    const TileIndex tile = queue.front();
    is_waiting[map.offset_of(tile)] = false;
    for (const TileIndex side : sides) {
      const TileIndex neighbour = tile + side;
      if (!ways_.is_walkable(neighbour) || !ways_.is_open(tile, neighbour)) continue;
      const std::size_t offset = map.offset_of(neighbour);
      const Walkways::Cost total = totals[map.offset_of(tile)] + ways_.cost_of(neighbour);
      if (total >= totals[offset]) continue;
      totals[offset] = total;
      neighbours_[offset] = tile;
      if (!is_waiting[offset]) queue.push_back(neighbour);
      is_waiting[offset] = true;
    }
  }
}

std::optional<TileIndex> Headings::from(TileIndex tile) {
  const TileMap& map = ways_.map();
  if (!map.contains(tile) || !neighbours_[map.offset_of(tile)]) return std::nullopt;
  for (std::vector<TileIndex> waiting{tile}; !headings_[map.offset_of(tile)];) {
    if (const std::optional<TileIndex> first = straighten(waiting.back())) {
      waiting.push_back(*first);
    } else {
      waiting.pop_back();
    }
  }
  return headings_[map.offset_of(tile)];
}

/// The client straightens every tile in the map's order, so each reads what the earlier ones wrote.
/// We do only those that a walker asks for: this returns an earlier tile that must be done first.
std::optional<TileIndex> Headings::straighten(TileIndex tile) {
  const TileMap& map = ways_.map();
  TileIndex heading = *neighbours_[map.offset_of(tile)];
  while (heading != goal_) {
    const std::size_t offset = map.offset_of(heading);
    const std::optional<TileIndex> further =
        (offset < map.offset_of(tile) ? headings_ : neighbours_)[offset];
    if (!further) return heading;
    if (!sees(tile, *further)) break;
    heading = *further;
  }
  headings_[map.offset_of(tile)] = heading;
  return std::nullopt;
}

bool Headings::is_clear(TileIndex tile) const {
  return !ways_.is_shunned(tile) && neighbours_[ways_.map().offset_of(tile)];
}

bool Headings::is_all_clear(TileIndex corner, TileIndex opposite) const {
  for (int y = std::min(corner.y, opposite.y); y <= std::max(corner.y, opposite.y); ++y) {
    for (int x = std::min(corner.x, opposite.x); x <= std::max(corner.x, opposite.x); ++x) {
      if (!is_clear({x, y})) return false;
    }
  }
  return true;
}

bool Headings::sees(TileIndex from, TileIndex to) const {
  const bool is_wide = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
  if (is_wide ? to.x < from.x : to.y < from.y) std::swap(from, to);
  const int long_span = is_wide ? to.x - from.x : to.y - from.y;
  const int drift = is_wide ? to.y - from.y : to.x - from.x;
  const int short_span = std::abs(drift);
  if (short_span <= 1 && !is_all_clear(from, to)) return false;

  const int sign = drift < 0 ? -1 : 1;
  const TileIndex along = is_wide ? TileIndex{1, 0} : TileIndex{0, 1};
  const TileIndex across = is_wide ? TileIndex{0, sign} : TileIndex{sign, 0};
  int error = -long_span;
  TileIndex tile = from;
  for (int step = 0; step <= long_span; ++step, tile = tile + along) {
    if (!is_clear(tile) || !ways_.is_open(tile, tile + along)) return false;
    error += 2 * short_span;
    if (error < 0 || step == long_span) continue;

    const TileIndex beside = tile + across;
    const TileIndex diagonal = beside + along;
    if (!is_clear(beside) || !is_clear(tile + along) || !ways_.is_open(tile, beside) ||
        !ways_.is_open(beside, diagonal) || !ways_.is_open(tile + along, diagonal)) {
      return false;
    }
    tile = beside;
    error -= 2 * long_span;
  }
  return true;
}

}  // namespace arkshift

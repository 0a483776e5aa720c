#include "gamedata/constants_import.hpp"

#include <algorithm>

#include "gamedata/shapes.hpp"
#include "read/map_text.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

ForceTable read_table(const Json& list, const Json& zero_index) {
  ForceTable table{};
  const std::vector<Json> items = list.items();
  if (items.size() != table.size()) list.fail("expected 7 forces, for effective levels -3 to 3");
  if (zero_index.exists() && zero_index.integer() != -EffectiveLevel::lowest) {
    zero_index.fail("expected 3: arkshift knows effective levels from -3 to 3 only");
  }
  for (std::size_t i = 0; i < table.size(); ++i) {
    table[i] = items[i].number();
    if (table[i] < 0 || table[i] > strongest_force) items[i].fail("this force is out of range");
  }
  return table;
}

int read_offset(const Json& json) {
  if (std::abs(json.integer()) > longest_map_side) json.fail("this reaches beyond any map");
  return json.integer();
}

}  // namespace

ForceTables read_force_constants(const Json& constants) {
  return {read_table(constants["pushForces"], constants["pushForceZeroIndex"]),
          read_table(constants["pullForces"], constants["pullForceZeroIndex"])};
}

Ranges read_range_table(const Json& table) {
  Ranges ranges;
  for (const auto& [id, range] : table.members()) {
    if (!range.has("grids")) range.fail("expected a range, with `grids`");
    std::vector<TileIndex>& tiles = ranges[clean_range_id(fold(id), range)];
    for (const Json& grid : range["grids"].items()) {
      tiles.push_back({read_offset(grid["col"]), read_offset(grid["row"])});
    }
    std::sort(tiles.begin(), tiles.end());
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
  }
  if (ranges.empty()) table.fail("there are no ranges");
  return ranges;
}

}  // namespace arkshift

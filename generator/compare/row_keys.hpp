#pragma once

#include "compare/grid_pair.hpp"

namespace arkshift {

/// From the `fields` that a manifest names. Rosters and older folders have none; for them it takes
/// ids, else names, and as many further columns as tell the rows apart.
RowKey key_for(const GridPair& grids, const std::vector<std::string>* fields);

/// What rows have in common whenever `key` matches them or lists them as one.
std::vector<Share::Mark> marks_of(const GridPair& grids, const RowKey& key);

/// Whether a column of the key may also be a figure that an update changes.
bool may_be_figure(const GridPair& grids, std::size_t column);

}  // namespace arkshift

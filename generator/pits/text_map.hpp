#pragma once

#include "core/cases/placements.hpp"

namespace arkshift {

/// A stage's map as text, with its coordinates and a legend. It marks the routes of `enemy`, or
/// without one those of all, and the operator.
std::string text_map(const Arena& arena, const Enemy* enemy,
                     const std::map<TileIndex, std::string>& spots, Language language);

}  // namespace arkshift

#pragma once

#include <map>
#include <string>

#include "core/cases/arena.hpp"

namespace arkshift {

/// A stage as a table of coloured cells with a key below it, so that no file need be uploaded.
std::string wiki_map(const Arena& arena, const std::multimap<TileIndex, std::string>& marks,
                     Language language);

}  // namespace arkshift

#pragma once

#include "core/model/notes.hpp"
#include "parse/json.hpp"

namespace arkshift {

/// What an enemy's page of the handbook says about hitting and blocking it.
struct Abilities {
  bool invisible = false;
  int block_needed = 1;
  Notes caveat;
};

/// An ability holds always if its first clause is only that, and it is not under the title of one
/// of the enemy's forms. Any other mention is a caveat. Blocking is understood in English and
/// Chinese.
Abilities read_abilities(const Json& page);

}  // namespace arkshift

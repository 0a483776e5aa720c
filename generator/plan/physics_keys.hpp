#pragma once

#include "input/keys.hpp"
#include "physics/rules.hpp"

namespace arkshift {

/// The keys of the config's `physics`.
const std::vector<Key<Rules>>& physics_keys();

}  // namespace arkshift

#pragma once

#include "core/physics/scene.hpp"

namespace arkshift {

/// The ways in which a search for falls may leave a case unstepped.
struct Shortcuts {
  /// It falls just as another does whose plain hit, effective level and frost are the same.
  bool by_level = false;
  /// PathBounds and PitLookahead may rule it out.
  bool by_bounds = false;
};

/// The only judge of this, for all cases that differ from `scene` in their spot, target and bonuses
/// alone. It allows nothing where it meets a key or a tile effect that it does not know.
Shortcuts shortcuts_for(const Scene& scene);

}  // namespace arkshift

#pragma once

#include "physics/simulation.hpp"
#include "plan/arena.hpp"

namespace arkshift {

/// A placement and what comes of it. Operators and enemies that differ only in name share one.
struct Trial {
  Placement placement;
  int force_bonus = 0;  // all that was added: by geometry, tile, tag or stage
  int weight_bonus = 0;
  Result result;
  Notes assumed;
};

/// One operator against one enemy in one placement: a row of results.
struct Case {
  const Operator* skill = nullptr;
  const Enemy* enemy = nullptr;
  const Arena* arena = nullptr;
  const Trial* trial = nullptr;
};

}  // namespace arkshift

#pragma once

#include <cstdint>
#include <vector>

#include "plan/plan.hpp"

namespace arkshift {

/// Sorts a plan's entries into classes whose members get the same results, whatever their names.
struct Likeness {
  explicit Likeness(const Plan& plan);

  std::vector<std::uint32_t> skill_class;  // beside plan.operators
  std::vector<std::uint32_t> enemy_class;  // beside plan.enemies
};

}  // namespace arkshift

#pragma once

#include <vector>

#include "plan/plan.hpp"

namespace arkshift {

/// Beside the plan's operators: whether a row is the lowest level of its skill that the filters
/// leave, without being level 1. What works there may also work lower down.
std::vector<bool> lowest_known_levels(const Plan& plan,
                                      std::initializer_list<const Filter*> filters);

}  // namespace arkshift

#pragma once

#include "core/falls/drops.hpp"

namespace arkshift {

/// A skill at one level on one spot. It counts only the falls whose verdicts count.
struct Setup : Spot {
  const Skill* skill = nullptr;
  const Loadout* loadout = nullptr;
  std::vector<Drop> drops;       // of all that can fall from here, counted or not
  std::vector<BatchId> counted;  // sorted
  int dropped = 0;               // how many enemies that is, recharge aside
  Verdict verdict;               // the hardest that it counts; if it counts none, its best drop's
  Notes notes;                   // of the same
  bool blocks_others = false;    // whom it does not count, and who may then draw the skill's hits

  /// Whom it counts and how many of each, the most first.
  std::vector<std::pair<const Enemy*, int>> tally(const RouteMap& routes) const;
};

/// The only order of setups: the most enemies, the surest, one that blocks no others, the lowest
/// level, the easiest to play.
bool is_better(const Setup& a, const Setup& b);

/// One for each spot from which one of `enemies` can fall, the best first.
std::vector<Setup> setups_of(FallSearch& search, const Skill& skill,
                             std::span<const Enemy* const> enemies, const Loadout& loadout);

}  // namespace arkshift

#pragma once

#include "core/falls/verdict.hpp"

namespace arkshift {

// Who falls on the way that they really walk. The search's geometry must have `target: route` and
// one force and weight bonus, and a `loadout` is one of its own.

/// How a skill at one level drops one enemy from one spot.
struct Drop : Spot {
  const Enemy* enemy = nullptr;
  Verdict verdict;                  // on the best of its walks
  int dropped = 0;                  // of its spawns, those on whose walk the fall is reliable
  std::size_t points = 0;           // from which it falls
  std::size_t points_in_range = 0;  // at which it can be hit
  Notes notes;
  /// The batches on the walks whose verdicts count, and the hardest of those verdicts.
  std::vector<BatchId> counted;
  Verdict hardest;
};

/// The order of one enemy's spots: the surest first, then the one that drops most.
bool is_better(const Drop& a, const Drop& b);

/// One for each spot from which the enemy can fall, the best first.
std::vector<Drop> drops_of(FallSearch& search, const Skill& skill, const Enemy& enemy,
                           const Loadout& loadout);

/// For drawing: those that `drop.points` counts.
std::vector<Vec2> falling_points(FallSearch& search, const Skill& skill, const Loadout& loadout,
                                 const Drop& drop);

/// Why an enemy does not fall.
enum class NoFallReason {
  no_range,  // the skill's is unknown, or does not start at the operator
  no_route,
  flies,
  immune,
  fixed,
  out_of_reach,  // no spot has a point of its route in range
  too_heavy,     // no hit on it has force
  no_pit_on_the_way,
  protected_unit,
  banned_class,
  not_in_squad,
};

/// Whether the reason is only that we cannot tell.
constexpr bool is_unknown(NoFallReason reason) { return reason <= NoFallReason::no_route; }

/// What stops every skill from dropping the enemy there, if anything does.
std::optional<NoFallReason> why_no_fall(const Arena& arena, const Enemy& enemy);
/// What stops the skill from dropping anyone there, if anything does.
std::optional<NoFallReason> why_no_fall(const Arena& arena, const Skill& skill);
/// For a skill that has no drop.
NoFallReason why_no_fall(FallSearch& search, const Skill& skill, const Enemy& enemy,
                         const Loadout& loadout);

}  // namespace arkshift

#pragma once

#include "core/falls/fall_search.hpp"

namespace arkshift {

// Who falls on the way that they really walk. The search's geometry must have `target: route`.

/// A spot from which a skill drops an enemy.
struct DropSpot : Spot {
  std::vector<Vec2> points;         // of the enemy's route, from which it falls
  std::size_t points_in_range = 0;  // all of its points that the skill reaches from here
  Notes notes;

  bool needs_timing() const { return points.size() < points_in_range; }

  /// One that works, from the middle of them.
  Vec2 example() const { return points[points.size() / 2]; }
};

/// The spots from which one level of a skill drops an enemy, the one with the most points first.
/// `loadout` is one of the geometry's.
std::vector<DropSpot> drop_spots(DropSearch& search, const Skill& skill, const Enemy& enemy,
                                 const Loadout& loadout);

struct Drop {
  const Skill* skill = nullptr;  // at the lowest level that works
  std::vector<DropSpot> spots;   // at that level; never empty
};

/// A stronger hit can miss a pit that a weaker one finds, so every level is tried in turn.
std::optional<Drop> lowest_drop(DropSearch& search, const SkillLevels& levels, const Enemy& enemy,
                                const Loadout& loadout);

/// Why an enemy does not fall. With the first two it is not known whether it can.
enum class NoFallReason {
  no_range,  // the skill's is unknown, or does not start at the operator
  no_route,
  flies,
  immune,
  fixed,
  out_of_reach,  // no spot has a point of its route in range
  too_heavy,     // no hit on it has force
  no_pit_on_the_way,
};

/// What stops every skill from dropping the enemy there, if anything does.
std::optional<NoFallReason> why_no_fall(const Arena& arena, const Enemy& enemy);

/// For a skill that has no drop spot.
NoFallReason why_no_fall(DropSearch& search, const Skill& skill, const Enemy& enemy,
                         const Loadout& loadout);

}  // namespace arkshift

#include "core/falls/drops.hpp"

#include <algorithm>

namespace arkshift {

std::vector<DropSpot> drop_spots(DropSearch& search, const Skill& skill, const Enemy& enemy,
                                 const Loadout& loadout) {
  std::vector<DropSpot> spots;
  const RouteMap::Traffic& traffic = search.arena().routes->traffic_of(enemy.name.id);
  if (traffic.passes.empty()) return spots;
  const std::vector<Fall>& falls = search.falls(skill, enemy);
  if (falls.empty()) return spots;

  const Placements& placements = search.placements_of(skill);
  for (const Fall& fall : falls) {
    if (fall.loadout != &loadout || !fall.point || !traffic.has(*fall.point)) continue;
    if (spots.empty() || static_cast<const Spot&>(spots.back()) != fall) {
      spots.push_back({fall, {}, placements.points_in_range(fall.index, traffic), {}});
    }
    spots.back().points.push_back(fall.target);
    spots.back().notes |= fall.notes;
  }
  // Of two with as many points, the one that misses fewer is the easier to time.
  std::stable_sort(spots.begin(), spots.end(), [](const DropSpot& a, const DropSpot& b) {
    return std::pair(b.points.size(), a.points_in_range) <
           std::pair(a.points.size(), b.points_in_range);
  });
  return spots;
}

std::optional<Drop> lowest_drop(DropSearch& search, const SkillLevels& levels, const Enemy& enemy,
                                const Loadout& loadout) {
  for (const Skill* skill : levels) {
    std::vector<DropSpot> spots = drop_spots(search, *skill, enemy, loadout);
    if (!spots.empty()) return Drop{skill, std::move(spots)};
  }
  return std::nullopt;
}

std::optional<NoFallReason> why_no_fall(const Arena& arena, const Enemy& enemy) {
  if (arena.terms_for(enemy).flying) return NoFallReason::flies;
  if (enemy.body != Body::movable)
    return enemy.body == Body::immune ? NoFallReason::immune : NoFallReason::fixed;
  if (arena.routes->traffic_of(enemy.name.id).passes.empty()) return NoFallReason::no_route;
  return std::nullopt;
}

NoFallReason why_no_fall(DropSearch& search, const Skill& skill, const Enemy& enemy,
                         const Loadout& loadout) {
  const Arena& arena = search.arena();
  if (const std::optional<NoFallReason> own = why_no_fall(arena, enemy)) return *own;
  if (range_of(skill, *arena.ranges) == nullptr) return NoFallReason::no_range;

  const RouteMap::Traffic& traffic = arena.routes->traffic_of(enemy.name.id);
  const Placements& placements = search.placements_of(skill);
  NoFallReason hindrance = NoFallReason::out_of_reach;
  Referee referee;
  Answer answer;
  for (std::uint64_t index = 0; index < placements.size(); ++index) {
    const std::optional<Placement> placement = placements[index];
    if (!placement || placement->loadout != &loadout || !placement->point ||
        !traffic.has(*placement->point))
      continue;
    referee.foresee(question_for(arena, skill, enemy, *placement), answer);
    if (answer.result.had_force) return NoFallReason::no_pit_on_the_way;
    hindrance = NoFallReason::too_heavy;
  }
  return hindrance;
}

}  // namespace arkshift

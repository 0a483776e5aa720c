#include "pits/guide_advice.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace arkshift {
namespace {

const DropSpot* spot_among(const Drop& drop, const Spot& spot) {
  const auto found = std::find(drop.spots.begin(), drop.spots.end(), spot);
  return found != drop.spots.end() ? &*found : nullptr;
}

/// The one that serves the most enemies; then the most without timing; then at the most points.
Spot most_useful_spot(const std::vector<const EnemyDrop*>& drops) {
  std::map<Spot, std::array<std::ptrdiff_t, 3>> merits;
  for (const EnemyDrop* drop : drops) {
    for (const DropSpot& spot : drop->spots) {
      auto& [enemies, untimed, points] = merits[spot];
      ++enemies;
      points += std::ssize(spot.points);
      untimed += spot.needs_timing() ? 0 : 1;
    }
  }
  return std::max_element(merits.begin(), merits.end(),
                          [](const auto& a, const auto& b) { return a.second < b.second; })
      ->first;
}

Advice advice_at(const Spot& spot, const std::vector<const EnemyDrop*>& drops,
                 const Loadout& loadout) {
  Advice advice{drops.front()->skill, &loadout, spot, {}, false, {}, {}};
  std::vector<Vec2> common = spot_among(*drops.front(), spot)->points;
  for (const EnemyDrop* drop : drops) {
    const DropSpot& own = *spot_among(*drop, spot);
    advice.enemies.push_back(drop->enemy);
    advice.needs_timing = advice.needs_timing || own.needs_timing();
    advice.notes |= own.notes;
    std::erase_if(common, [&](Vec2 point) {
      return std::count(own.points.begin(), own.points.end(), point) == 0;
    });
  }
  if (!common.empty()) advice.moment = common[common.size() / 2];
  return advice;
}

std::vector<Advice> advice_of(const SkillGuide& skill) {
  std::vector<const EnemyDrop*> left;
  left.reserve(skill.drops.size());
  for (const EnemyDrop& drop : skill.drops) left.push_back(&drop);
  std::vector<Advice> lines;
  while (!left.empty()) {
    const Spot spot = most_useful_spot(left);
    std::map<std::optional<SkillLevel>, std::vector<const EnemyDrop*>> by_level;
    std::erase_if(left, [&](const EnemyDrop* drop) {
      const bool is_served = spot_among(*drop, spot) != nullptr;
      if (is_served) by_level[drop->skill->level].push_back(drop);
      return is_served;
    });
    for (const auto& [level, drops] : by_level)
      lines.push_back(advice_at(spot, drops, *skill.loadout));
  }
  return lines;
}

}  // namespace

std::vector<std::vector<Advice>> advice_for(const StageGuide& guide) {
  // More kinds of enemy first, then more of them, then sure skills, then lower levels.
  std::multimap<std::tuple<int, int, bool, int>, const SkillGuide*> ranked;
  for (const SkillGuide& skill : guide.skills) {
    int spawns = 0;
    int levels = 0;
    for (const EnemyDrop& drop : skill.drops) {
      spawns += guide.arena->routes->traffic_of(drop.enemy->name.id).spawns;
      levels += drop.skill->level.value_or(SkillLevel{}).rank;
    }
    ranked.emplace(std::tuple(-static_cast<int>(skill.drops.size()), -spawns,
                              skill.drops.front().skill->assumed.any(), levels),
                   &skill);
  }
  std::vector<std::vector<Advice>> all;
  all.reserve(ranked.size());
  for (const auto& [rank, skill] : ranked) all.push_back(advice_of(*skill));
  return all;
}

}  // namespace arkshift

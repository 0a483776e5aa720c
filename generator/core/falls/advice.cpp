#include "core/falls/advice.hpp"

#include <algorithm>

#include "core/falls/summary.hpp"

namespace arkshift {
namespace {

bool is_within(const Skill& skill, SkillLevel highest) {
  return skill.level.value_or(SkillLevel{}) <= highest;
}

/// A fixed squad has the levels that it has.
SkillLevel level_in(const Arena& arena, SkillLevel asked) {
  return arena.has_fixed_squad() ? SkillLevel{SkillLevel::highest} : asked;
}

void note_drop(const Drop& drop, const Skill& skill, EnemyAdvice& advice) {
  if (advice.lowest == nullptr) advice.lowest = &skill;
  if (advice.lowest == &skill && (advice.spots++ == 0 || is_better(drop, advice.best)))
    advice.best = drop;
  if (advice.reliable == nullptr && drop.verdict.is_reliable()) advice.reliable = &skill;
  if (advice.counted == nullptr && !drop.counted.empty()) advice.counted = &skill;
}

std::vector<Setup> best_of(std::map<Spot, Setup> by_spot) {
  std::vector<Setup> setups;
  setups.reserve(by_spot.size());
  for (auto& [spot, setup] : by_spot) setups.push_back(std::move(setup));
  std::sort(setups.begin(), setups.end(),
            [](const Setup& a, const Setup& b) { return is_better(a, b); });
  setups.erase(std::find_if(setups.begin(), setups.end(),
                            [&](const Setup& setup) {
                              return setup.dropped < setups.front().dropped ||
                                     setup.verdict.certainty() !=
                                         setups.front().verdict.certainty();
                            }),
               setups.end());
  return setups;
}

}  // namespace

SkillAdvice advise_on_skill(FallSearch& search, const SkillLevels& levels,
                            std::span<const Enemy* const> enemies, const Loadout& loadout,
                            SkillLevel highest) {
  SkillLevels allowed = levels;
  std::erase_if(allowed, [&](const Skill* skill) { return !search.arena().allows(*skill); });
  highest = level_in(search.arena(), highest);

  std::map<const Enemy*, EnemyAdvice> by_enemy;
  std::map<Spot, Setup> by_spot;
  std::vector<const Enemy*> open(enemies.begin(), enemies.end());
  for (const Skill* skill : distinct_levels(std::move(allowed))) {
    // Above the level asked for there is no setup to find, and nothing to learn of these.
    if (!is_within(*skill, highest))
      std::erase_if(open, [&](const Enemy* enemy) {
        return by_enemy.contains(enemy) && by_enemy[enemy].counted != nullptr;
      });
    for (Setup& setup : setups_of(search, *skill, open, loadout)) {
      for (const Drop& drop : setup.drops) note_drop(drop, *skill, by_enemy[drop.enemy]);
      if (setup.dropped == 0 || !is_within(*skill, highest)) continue;
      Setup& kept = by_spot[setup];
      if (setup.dropped > kept.dropped) kept = std::move(setup);
    }
  }
  SkillAdvice advice{&loadout, {}, best_of(std::move(by_spot)), {}};
  for (const Enemy* enemy : enemies) {
    if (const auto found = by_enemy.find(enemy); found != by_enemy.end())
      advice.enemies.push_back(std::move(found->second));
  }
  return advice;
}

StageAdvice advise_on_stage(FallSearch& search, const std::vector<SkillLevels>& skills,
                            std::vector<const Enemy*> enemies, SkillLevel highest) {
  const Arena& arena = search.arena();
  StageAdvice advice{&arena, level_in(arena, highest), enemies, {}};
  std::erase_if(enemies,
                [&](const Enemy* enemy) { return why_no_fall(arena, *enemy).has_value(); });
  for (const SkillLevels& levels : skills) {
    for (const Loadout& loadout : arena.geometry->loadouts) {
      if (!loadout.is_open_to(*levels.front())) continue;
      SkillAdvice found = advise_on_skill(search, levels, enemies, loadout, highest);
      if (!found.enemies.empty()) advice.skills.push_back(std::move(found));
    }
  }
  choose_lines(advice);
  return advice;
}

bool StageAdvice::can_drop(const Enemy& enemy) const {
  return std::any_of(skills.begin(), skills.end(), [&](const SkillAdvice& skill) {
    return std::any_of(skill.enemies.begin(), skill.enemies.end(),
                       [&](const EnemyAdvice& each) { return each.best.enemy == &enemy; });
  });
}

}  // namespace arkshift

#include "pits/stage_sweep.hpp"

#include <algorithm>
#include <map>

namespace arkshift {

std::vector<SkillLevels> skills_by_level(const Selection& selection) {
  std::map<std::size_t, SkillLevels> by_identity;  // which follows the config's order
  for (const Skill* skill : selection.skills) by_identity[skill->name.identity].push_back(skill);
  std::vector<SkillLevels> skills;
  for (auto& [identity, levels] : by_identity) {
    std::stable_sort(levels.begin(), levels.end(),
                     [](const Skill* a, const Skill* b) { return a->level < b->level; });
    skills.push_back(std::move(levels));
  }
  return skills;
}

std::vector<const Enemy*> selected_walkers(const Selection& selection, const Arena& arena) {
  std::vector<const Enemy*> walkers = selected_residents(selection, arena);
  std::copy_if(selection.enemies.begin(), selection.enemies.end(), std::back_inserter(walkers),
               [&](const Enemy* enemy) { return enemy->is_stand_in && arena.admits(*enemy); });
  return walkers;
}

FallSearch search_of(const Selection& selection, const Arena& arena, double case_limit) {
  FallSearch::Test counts;
  if (const Filter* filter = selection.filter; filter->uses(Origin::setup)) {
    counts = [filter, &arena](const Answer& answer) {
      return filter->admits(Origin::setup, {nullptr, nullptr, &arena, &answer});
    };
  }
  return FallSearch(arena, selection.plan->limits.frames, case_limit, counts);
}

void check_frames(const FallSearch& search, const Plan& plan) {
  const auto [skill, enemy] = search.failed_on();
  if (search.failure() == FallSearch::Failure::out_of_frames)
    throw out_of_frames(plan, {skill, enemy, &search.arena(), nullptr});
}

}  // namespace arkshift

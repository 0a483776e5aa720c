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
    skills.push_back(distinct_levels(std::move(levels)));
  }
  return skills;
}

std::vector<const Enemy*> selected_residents(const Selection& selection, const Arena& arena) {
  std::vector<const Enemy*> residents;
  for (const auto& [enemy, source] : arena.residents) {
    if (std::binary_search(selection.enemies.begin(), selection.enemies.end(), enemy))
      residents.push_back(enemy);
  }
  return residents;
}

DropSearch search_of(const Selection& selection, const Arena& arena, double case_limit) {
  DropSearch::Test counts;
  if (const Filter* filter = selection.filter; filter->uses(Origin::setup)) {
    counts = [filter, &arena](const Answer& answer) {
      return filter->admits(Origin::setup, {nullptr, nullptr, &arena, &answer});
    };
  }
  return {arena, selection.plan->limits.frames, case_limit, counts};
}

void check_frames(const DropSearch& search, const Plan& plan, const Skill& skill,
                  const Enemy& enemy) {
  if (search.failure() == DropSearch::Failure::out_of_frames)
    throw out_of_frames(plan, {&skill, &enemy, &search.arena(), nullptr});
}

}  // namespace arkshift

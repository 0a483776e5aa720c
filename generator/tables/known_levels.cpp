#include "tables/known_levels.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace arkshift {

std::vector<bool> lowest_known_levels(const Plan& plan,
                                      std::initializer_list<const Filter*> filters) {
  const auto is_tried = [&](SkillLevel level) {
    return std::all_of(filters.begin(), filters.end(), [&](const Filter* filter) {
      return std::all_of(
          filter->clauses.begin(), filter->clauses.end(), [&](const Filter::Clause& clause) {
            return clause.field->domain.type != ValueType::level || clause.condition.matches(level);
          });
    });
  };
  std::map<std::size_t, std::set<SkillLevel>> tried;  // by skill
  for (const Operator& skill : plan.operators) {
    if (skill.skill_level && is_tried(*skill.skill_level))
      tried[skill.skill.identity].insert(*skill.skill_level);
  }
  std::vector<bool> flags;
  for (const Operator& skill : plan.operators) {
    const std::set<SkillLevel>& levels = tried[skill.skill.identity];
    if (!skill.skill_level || skill.skill_level->rank == 1 || levels.empty()) {
      flags.push_back(false);
      continue;
    }
    const SkillLevel below{skill.skill_level->rank - 1};
    const bool skips_below =
        !levels.contains(below) && plan.listed_operators.contains(skill.identity_at(below));
    flags.push_back(skips_below || *levels.begin() == *skill.skill_level);
  }
  return flags;
}

}  // namespace arkshift

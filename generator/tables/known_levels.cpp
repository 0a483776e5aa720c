#include "tables/known_levels.hpp"

#include <algorithm>
#include <map>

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
  std::map<std::size_t, SkillLevel> lowest;
  for (const Operator& skill : plan.operators) {
    if (!skill.skill_level || !is_tried(*skill.skill_level)) continue;
    SkillLevel& level = lowest.try_emplace(skill.skill.identity, *skill.skill_level).first->second;
    level = std::min(level, *skill.skill_level);
  }
  std::vector<bool> flags;
  for (const Operator& skill : plan.operators) {
    const auto found = lowest.find(skill.skill.identity);
    flags.push_back(found != lowest.end() && skill.skill_level == found->second &&
                    found->second.rank > 1);
  }
  return flags;
}

}  // namespace arkshift

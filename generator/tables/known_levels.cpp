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
  std::map<std::size_t, SkillLevel> lowest;
  std::set<std::pair<std::size_t, int>> skipped;
  for (const Operator& skill : plan.operators) {
    if (!skill.skill_level) continue;
    if (!is_tried(*skill.skill_level)) {
      skipped.emplace(skill.skill.identity, skill.skill_level->rank);
      continue;
    }
    SkillLevel& level = lowest.try_emplace(skill.skill.identity, *skill.skill_level).first->second;
    level = std::min(level, *skill.skill_level);
  }
  std::vector<bool> flags;
  for (const Operator& skill : plan.operators) {
    const auto found = lowest.find(skill.skill.identity);
    const int rank = skill.skill_level ? skill.skill_level->rank : 1;
    const bool is_lowest = found != lowest.end() && found->second.rank == rank;
    flags.push_back(rank > 1 && (is_lowest || skipped.contains({skill.skill.identity, rank - 1})));
  }
  return flags;
}

}  // namespace arkshift

#include "sweep/pooled_traits.hpp"

#include <map>
#include <set>

namespace arkshift {

PooledTraits::PooledTraits(const Plan& plan) : plan_(plan) {
  std::set<std::string> bonus_tags;
  for (const Skill& skill : plan.skills) {
    bonus_tags.insert(skill.bonus_tag);
    skills_.push_back(pool_.of(skill));
  }
  for (const Geometry& geometry : plan.geometries) {
    for (const Assist& assist : geometry.assists) bonus_tags.insert(assist.skill.bonus_tag);
  }
  std::map<const EnemyTraits*, std::size_t> numbers;
  for (const Enemy& enemy : plan.enemies) {
    EnemyTraits traits = enemy;
    std::erase_if(traits.tags, [&](const std::string& tag) { return !bonus_tags.contains(tag); });
    enemies_.push_back(pool_.of(traits));
    numbers_.push_back(numbers.emplace(enemies_.back(), numbers.size()).first->second);
  }
}

}  // namespace arkshift

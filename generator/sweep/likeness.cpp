#include "sweep/likeness.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace arkshift {
namespace {

template <class Item, class KeyOf>
std::vector<std::uint32_t> classes_of(const std::vector<Item>& items, KeyOf key_of) {
  std::map<decltype(key_of(items.front())), std::uint32_t> numbers;
  std::vector<std::uint32_t> classes;
  classes.reserve(items.size());
  for (const Item& item : items) {
    classes.push_back(
        numbers.emplace(key_of(item), static_cast<std::uint32_t>(numbers.size())).first->second);
  }
  return classes;
}

}  // namespace

Likeness::Likeness(const Plan& plan) {
  std::set<std::string> bonus_tags;
  bool reach_matters = false;
  for (const Operator& skill : plan.operators) bonus_tags.insert(skill.bonus_tag);
  for (const Geometry& geometry : plan.geometries) {
    reach_matters = reach_matters || geometry.depends_on_operator();
    for (const Assist& assist : geometry.assists) bonus_tags.insert(assist.skill.bonus_tag);
  }

  skill_class = classes_of(plan.operators, [&](const Operator& skill) {
    return std::tuple(skill.shift, skill.force, skill.bonus_tag, skill.assumed.bits(),
                      reach_matters ? skill.range : "",
                      reach_matters ? skill.deploy : std::nullopt);
  });
  enemy_class = classes_of(plan.enemies, [&](const Enemy& enemy) {
    std::vector<std::string> tags = enemy.tags;
    std::erase_if(tags, [&](const std::string& tag) { return !bonus_tags.contains(tag); });
    return std::tuple(enemy.weight, enemy.body, enemy.flying, enemy.assumed.bits(), tags);
  });
}

}  // namespace arkshift

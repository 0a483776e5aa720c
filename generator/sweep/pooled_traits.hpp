#pragma once

#include "core/cases/question.hpp"
#include "read/plan.hpp"

namespace arkshift {

/// The traits of a plan's entries, pooled: entries that differ only in name point to the same.
class PooledTraits {
 public:
  explicit PooledTraits(const Plan& plan);

  const SkillTraits* traits_of(const Skill& skill) const { return skills_[plan_.index_of(skill)]; }
  const EnemyTraits* traits_of(const Enemy& enemy) const { return enemies_[plan_.index_of(enemy)]; }

  /// Counts from 0 through the distinct traits.
  std::size_t number_of(const Enemy& enemy) const { return numbers_[plan_.index_of(enemy)]; }

 private:
  const Plan& plan_;
  TraitPool pool_;
  std::vector<const SkillTraits*> skills_;  // beside the plan's lists
  std::vector<const EnemyTraits*> enemies_;
  std::vector<std::size_t> numbers_;
};

}  // namespace arkshift

#pragma once

#include "core/cases/answer_cache.hpp"
#include "core/cases/encounters.hpp"
#include "core/cases/referee.hpp"
#include "sweep/pooled_traits.hpp"
#include "sweep/selection.hpp"

namespace arkshift {

/// How much of an answer a table looks at.
enum class Depth { setup, result };

/// Answers a selection's cases on one thread, as far as its filter and its table need.
class CaseRunner {
 public:
  CaseRunner(const CaseSpace& space, const PooledTraits& traits, Depth depth);

  /// Calls `visit(row, answer, placement index)` for each case of the run that the filter admits.
  template <class Visit>
  void for_each(const Run& run, Visit&& visit) {
    const Placements& placements = run.block->placements;
    Case row{run.skill, run.enemy, &placements.arena(), nullptr};
    const Matchup matchup{traits_.traits_of(*run.skill), traits_.traits_of(*run.enemy),
                          row.arena->terms_for(*run.enemy)};
    const std::uint64_t base =
        traits_.number_of(*run.enemy) * space_.most_placements() + run.block->first;
    for (std::uint64_t index = run.start; index < run.start + run.count; ++index) {
      if (!hit_test_.can_hit(*run.skill, *run.enemy, placements, index)) continue;
      const CachedAnswer& answer = cache_.find(base + index, matchup, placements, index,
                                               [&](const Question& question, Answer& fresh) {
                                                 return is_admitted(row, question, fresh);
                                               });
      row.answer = &answer;
      if (answer.is_wanted) visit(row, answer, index);
    }
  }

  std::uint64_t simulations() const { return simulations_; }

 private:
  bool is_admitted(Case row, const Question& question, Answer& answer);

  const CaseSpace& space_;
  const PooledTraits& traits_;
  const Filter& filter_;
  bool simulates_;
  bool foresees_;
  HitTest hit_test_;
  Referee referee_;
  AnswerCache cache_;
  std::uint64_t simulations_ = 0;
};

}  // namespace arkshift

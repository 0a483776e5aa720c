#pragma once

#include "sweep/likeness.hpp"
#include "sweep/referee.hpp"
#include "sweep/selection.hpp"

namespace arkshift {

/// A trial as a cache holds it. Tables keep its formatted text under the same `slot`, for as long
/// as `stamp` stays the same.
struct CachedTrial : Trial {
  std::size_t slot = 0;
  std::uint64_t stamp = 0;
  bool is_selected = false;
};

/// How much of a trial a table looks at.
enum class Depth { setup, result };

/// One thread's recent trials. A result depends on an entry's class and not on its name, so
/// millions of rows come down to a few thousand simulations.
class TrialCache {
 public:
  TrialCache(const CaseSpace& space, const Likeness& likeness, Depth depth);

  /// Calls `visit(row, trial, placement index)` for each case of the run that the filter admits.
  template <class Visit>
  void for_each(const Run& run, Visit&& visit) {
    const Plan& plan = *space_.selection().plan;
    Case row{run.skill, run.enemy, run.block->arena, nullptr};
    Key key{likeness_.skill_class[plan.index_of(*run.skill)],
            likeness_.enemy_class[plan.index_of(*run.enemy)], row.arena->terms_for(*run.enemy), 0};
    const std::uint64_t base = key.enemy_class * space_.most_placements();
    for (std::uint64_t index = run.start; index < run.start + run.count; ++index) {
      key.placement = run.block->first + index;
      Entry& entry = entries_[(base + key.placement) & (entries_.size() - 1)];
      row.trial = &entry.trial;
      if (entry.key != key) refill(entry, key, row, *run.block, index);
      if (entry.trial.is_selected) visit(row, entry.trial, index);
    }
  }

  std::uint64_t simulations() const { return simulations_; }

 private:
  struct Key {
    std::uint32_t skill_class = UINT32_MAX;
    std::uint32_t enemy_class = 0;
    StageTerms terms;
    std::uint64_t placement = 0;

    friend bool operator==(const Key&, const Key&) = default;
  };
  struct Entry {
    Key key;
    CachedTrial trial;
  };

  void refill(Entry& entry, const Key& key, const Case& row, const Block& block,
              std::uint64_t index);
  bool run_trial(const Case& row, StageTerms terms, Trial& trial);

  const CaseSpace& space_;
  const Likeness& likeness_;
  const Filter& filter_;
  bool simulates_;
  bool aims_first_;
  Referee referee_;
  std::vector<Entry> entries_;  // direct-mapped; the size is a power of two
  std::uint64_t stamps_ = 0;
  std::uint64_t simulations_ = 0;
};

}  // namespace arkshift

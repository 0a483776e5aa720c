#include "sweep/trial_cache.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace arkshift {
namespace {

constexpr std::uint64_t most_entries = 32768;

/// Room for all that one operator needs, since cases come operator by operator. Where nothing
/// would be met twice, one entry keeps the processor's own cache free.
std::size_t entries_for(const CaseSpace& space, const Likeness& likeness) {
  const Selection& selection = space.selection();
  const Plan& plan = *selection.plan;
  std::set<std::uint32_t> skills;
  std::set<std::uint32_t> enemies;
  for (const Operator* skill : selection.skills)
    skills.insert(likeness.skill_class[plan.index_of(*skill)]);
  for (const Enemy* enemy : selection.enemies)
    enemies.insert(likeness.enemy_class[plan.index_of(*enemy)]);
  const bool has_twins =
      skills.size() < selection.skills.size() || enemies.size() < selection.enemies.size();
  if (!has_twins || space.most_placements() > most_entries) return 1;
  return std::bit_ceil(std::min(most_entries, (*enemies.rbegin() + 1) * space.most_placements()));
}

}  // namespace

TrialCache::TrialCache(const CaseSpace& space, const Likeness& likeness, Depth depth)
    : space_(space),
      likeness_(likeness),
      filter_(*space.selection().filter),
      simulates_(depth == Depth::result || filter_.uses(Origin::result)),
      aims_first_(!simulates_ || filter_.uses(Origin::setup)),
      referee_(*space.selection().plan),
      entries_(entries_for(space, likeness)) {}

void TrialCache::refill(Entry& entry, const Key& key, const Case& row, const Block& block,
                        std::uint64_t index) {
  entry.key = {};  // stays unusable if the trial throws
  CachedTrial& trial = entry.trial;
  trial.slot = static_cast<std::size_t>(&entry - entries_.data());
  trial.stamp = ++stamps_;
  trial.placement = block.placement(index);
  trial.is_selected = run_trial(row, key.terms, trial);
  entry.key = key;
}

bool TrialCache::run_trial(const Case& row, StageTerms terms, Trial& trial) {
  if (row.arena->rules_out(trial.placement)) return false;
  referee_.set_up(row, terms, trial);
  if (aims_first_) {
    referee_.aim(trial);
    if (!filter_.admits(Origin::setup, row)) return false;
  }
  if (!simulates_) return true;
  ++simulations_;
  referee_.simulate(trial);
  return filter_.admits(Origin::result, row);
}

}  // namespace arkshift

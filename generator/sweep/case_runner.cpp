#include "sweep/case_runner.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "sweep/limits.hpp"

namespace arkshift {
namespace {

constexpr std::uint64_t most_entries = 32768;

/// Room for all that one operator needs, since cases come operator by operator. Where nothing
/// would be met twice, one entry keeps the processor's own cache free.
std::size_t entries_for(const CaseSpace& space, const PooledTraits& traits) {
  const Selection& selection = space.selection();
  std::set<const SkillTraits*> skills;
  std::set<std::size_t> enemies;
  for (const Skill* skill : selection.skills) skills.insert(traits.traits_of(*skill));
  for (const Enemy* enemy : selection.enemies) enemies.insert(traits.number_of(*enemy));
  const bool has_twins =
      skills.size() < selection.skills.size() || enemies.size() < selection.enemies.size();
  if (!has_twins || space.most_placements() > most_entries) return 1;
  return std::bit_ceil(
      std::min({most_entries, space.size(), (*enemies.rbegin() + 1) * space.most_placements()}));
}

}  // namespace

CaseRunner::CaseRunner(const CaseSpace& space, const PooledTraits& traits, Depth depth)
    : space_(space),
      traits_(traits),
      filter_(*space.selection().filter),
      simulates_(depth == Depth::result || filter_.uses(Origin::result)),
      foresees_(!simulates_ || filter_.uses(Origin::setup)),
      referee_(space.selection().plan->limits.frames),
      cache_(entries_for(space, traits)) {}

bool CaseRunner::is_admitted(Case row, const Question& question, Answer& answer) {
  row.answer = &answer;
  if (foresees_) {
    referee_.foresee(question, answer);
    if (!filter_.admits(Origin::setup, row)) return false;
  }
  if (!simulates_) return true;
  ++simulations_;
  referee_.ask(question, answer);
  if (answer.result.ran_out_of_frames) throw out_of_frames(*space_.selection().plan, row);
  return filter_.admits(Origin::result, row);
}

}  // namespace arkshift

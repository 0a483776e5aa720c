#pragma once

#include "core/falls/advice.hpp"
#include "sweep/selection.hpp"
#include "sweep/workers.hpp"

namespace arkshift {

/// In the config's order.
std::vector<SkillLevels> skills_by_level(const Selection& selection);

/// The arena's selected residents, and the stand-ins that walk its routes.
std::vector<const Enemy*> selected_walkers(const Selection& selection, const Arena& arena);

/// A search that heeds the selection's filter and the plan's limits.
FallSearch search_of(const Selection& selection, const Arena& arena, double case_limit);

/// Throws if the search has run out of frames.
void check_frames(const FallSearch& search, const Plan& plan);

/// Calls `work(search)` for each selected arena that has a pit, in parallel, and `take(arena,
/// result)` in order. Which cases a search needs shows only as it goes, so they are spent here.
template <class Work, class Take>
void sweep_stages(const Selection& selection, CaseBudget& budget, Workers& workers, Work work,
                  Take take) {
  struct Slot {
    const Arena* arena = nullptr;
    std::invoke_result_t<Work, FallSearch&> result;
    double cases = 0;
  };
  // Stages differ widely in cost, and the other threads should not wait for a slow one.
  std::vector<Slot> slots(4 * workers.slots());
  const double case_limit = budget.left();
  std::size_t next = 0;
  workers.pipeline({
      slots.size(),
      [&](std::size_t slot) {
        if (next == selection.arenas.size()) return false;
        slots[slot].arena = selection.arenas[next++];
        return true;
      },
      [&](std::size_t slot, std::size_t /*thread*/) {
        slots[slot].cases = 0;
        if (!slots[slot].arena->has_pit()) return;
        FallSearch search = search_of(selection, *slots[slot].arena, case_limit);
        slots[slot].result = work(search);
        check_frames(search, *selection.plan);
        slots[slot].cases = search.cases();
      },
      [&](std::size_t slot) {
        budget.spend(slots[slot].cases, selection.filter->place);
        if (slots[slot].arena->has_pit()) take(*slots[slot].arena, std::move(slots[slot].result));
        return progress_of_a_stage;
      },
  });
}

}  // namespace arkshift

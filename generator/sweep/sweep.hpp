#pragma once

#include <memory>

#include "sweep/case_runner.hpp"
#include "sweep/workers.hpp"

namespace arkshift {

/// Appends runs of at most so many cases; none at the end.
using RunSource = std::function<void(std::uint64_t most, std::vector<Run>& runs)>;

inline RunSource all_cases_of(const CaseSpace& space) {
  return [cursor = CaseSpace::Cursor(space)](std::uint64_t most, std::vector<Run>& runs) mutable {
    cursor.next(most, runs);
  };
}

/// One case, as a collector is shown it. It is valid only during that call.
struct Visit {
  const Case& row;
  const CachedAnswer& answer;
  const Block& block;
  std::uint64_t index;  // of the placement, within the block
  std::size_t thread;

  /// This case alone, in a form that lasts.
  Run run() const { return {row.skill, row.enemy, &block, index, 1}; }
};

/// Runs cases in chunks and returns how many it simulated. The collector has a `Chunk` type, and
///   take(chunk, visit)  called in parallel, for each selected case of a chunk in turn;
///   drain(chunk)        called for each chunk in order, after which the chunk is used again.
template <class Collector>
std::uint64_t sweep(const CaseSpace& space, const RunSource& source, Depth depth, Workers& workers,
                    Collector& collector) {
  // Enough to hide TBB's cost for each item, and few enough for a chunk's text to stay in cache.
  constexpr std::uint64_t chunk_cases = 2048;
  struct alignas(128) Slot {  // apart, so that threads do not share a cache line
    std::vector<Run> runs;
    typename Collector::Chunk chunk;
  };
  std::vector<Slot> slots(workers.slots());
  std::vector<std::unique_ptr<CaseRunner>> runners(workers.threads());

  workers.pipeline({
      slots.size(),
      [&](std::size_t slot) {
        slots[slot].runs.clear();
        source(chunk_cases, slots[slot].runs);
        return !slots[slot].runs.empty();
      },
      [&](std::size_t slot, std::size_t thread) {
        if (!runners[thread])
          runners[thread] = std::make_unique<CaseRunner>(space, space.traits(), depth);
        for (const Run& run : slots[slot].runs) {
          runners[thread]->for_each(
              run, [&](const Case& row, const CachedAnswer& answer, std::uint64_t index) {
                collector.take(slots[slot].chunk, Visit{row, answer, *run.block, index, thread});
              });
        }
      },
      [&](std::size_t slot) {
        collector.drain(slots[slot].chunk);
        std::uint64_t cases = 0;
        for (const Run& run : slots[slot].runs) cases += run.count;
        return cases;
      },
  });

  std::uint64_t simulations = 0;
  for (const auto& runner : runners) simulations += runner ? runner->simulations() : 0;
  return simulations;
}

}  // namespace arkshift

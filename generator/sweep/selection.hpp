#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "core/cases/question.hpp"
#include "read/plan.hpp"
#include "sweep/limits.hpp"
#include "sweep/pooled_traits.hpp"

namespace arkshift {

/// What a stage counts for in the progress bar, beside the cases of other tables.
inline constexpr std::uint64_t progress_of_a_stage = 50'000;

/// The operators, enemies and arenas that a filter admits. Nothing else is ever simulated for it.
struct Selection {
  /// Throws if a part of the filter admits nothing.
  Selection(const Plan& whole, const Filter& where);

  /// The entries that a piece of a table keeps. An empty list stands for all of the whole's.
  struct Part {
    std::vector<const Skill*> skills;
    std::vector<const Enemy*> enemies;
    std::vector<const Arena*> arenas;
  };
  Selection(const Selection& whole, const Filter& where, const Part& part);

  const Plan* plan;
  const Filter* filter;
  std::vector<const Skill*> skills;
  std::vector<const Enemy*> enemies;
  std::vector<const Arena*> arenas;
};

/// A skill's placements in one arena, and their place among all of its own.
struct Block {
  Placements placements;
  std::uint64_t first = 0;
};

/// Neighbouring placements of one block, for one operator and one enemy.
struct Run {
  const Skill* skill = nullptr;
  const Enemy* enemy = nullptr;
  const Block* block = nullptr;
  std::uint64_t start = 0;  // within the block
  std::uint64_t count = 0;

  /// The question of its first case, which must have a placement.
  Question question() const {
    return question_for(block->placements.arena(), *skill, *enemy,
                        block->placements[start].value());
  }
};

/// Every case of a selection, in order: operator, enemy, placement.
class CaseSpace {
 public:
  /// Throws as soon as the cases are more than the budget has left.
  CaseSpace(const Selection& selection, CaseBudget& budget);
  /// For a piece of the table of `whole`, which must outlive it. Any `runs` are all its cases.
  CaseSpace(const CaseSpace& whole, const Selection& selection, std::span<const Run> runs);
  CaseSpace(const CaseSpace&) = delete;
  CaseSpace& operator=(const CaseSpace&) = delete;

  const Selection& selection() const { return selection_; }
  const PooledTraits& traits() const { return *traits_; }
  std::uint64_t size() const { return size_; }

  /// The most placements that any one operator has.
  std::uint64_t most_placements() const { return most_placements_; }

  /// Hands out the cases, a chunk at a time.
  class Cursor {
   public:
    explicit Cursor(const CaseSpace& space) : space_(&space) {}

    /// Appends runs of at most `most` cases in all. Appends none at the end.
    void next(std::uint64_t most, std::vector<Run>& runs);

   private:
    void next_listed(std::uint64_t most, std::vector<Run>& runs);

    const CaseSpace* space_;
    std::size_t listed_ = 0;
    std::size_t skill_ = 0;
    std::size_t enemy_ = 0;
    std::size_t block_ = 0;
    std::uint64_t start_ = 0;
  };

 private:
  using Layout = std::vector<Block>;

  void lay_out(CaseBudget& budget);

  const Selection& selection_;
  std::shared_ptr<const PooledTraits> traits_;
  std::span<const Run> listed_;            // if any, in place of the layouts
  std::deque<Layout> layouts_;             // one for each reach that matters
  std::vector<const Layout*> layout_for_;  // beside selection.skills
  std::uint64_t size_ = 0;
  std::uint64_t most_placements_ = 0;
};

/// The arena's own enemies that the selection has.
std::vector<const Enemy*> selected_residents(const Selection& selection, const Arena& arena);

}  // namespace arkshift

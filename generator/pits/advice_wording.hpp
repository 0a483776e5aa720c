#pragma once

#include <utility>
#include <vector>

#include "core/falls/advice.hpp"
#include "tables/sentence.hpp"

namespace arkshift {

/// Sentences on one stage's setups and enemies.
class AdviceWording {
 public:
  using Line = std::vector<const Setup*>;

  AdviceWording(const StageAdvice& advice, Language language)
      : advice_(advice), arena_(*advice.arena), language_(language) {}

  /// Who, at what level and where; what falls; and how to trigger it.
  Cell whole_line(const Line& line) const;
  /// The same, with only the first few skills and enemies.
  Cell short_line(const Line& line) const;

  /// Each name once.
  Cell names_of(const std::vector<const Enemy*>& enemies) const;

  /// All enemies with their numbers and weights, the lightest first.
  Cell roll_call() const;
  /// On those that no setup counts.
  std::vector<Cell> verdicts() const;
  /// Why the whole answer may be less sure, or not complete.
  std::vector<Cell> doubts() const;

 private:
  using Tally = std::vector<std::pair<const Enemy*, int>>;

  int weight_of(const Enemy& enemy) const;
  Cell name_of(const Enemy& enemy) const;
  std::vector<Cell> counted_names(const Tally& tally) const;
  Cell first_of(std::vector<Cell> names, std::size_t most,
                Phrase and_more = "stage_page.more_kinds"_phrase) const;
  Cell line_of(const Line& line, std::size_t most_names) const;

  const StageAdvice& advice_;
  const Arena& arena_;
  Language language_;
};

/// "Shaw S1 Lv4", with any modifiers.
Cell setup_cell(const Skill& skill, const Loadout& loadout, Notes notes, Language language);

}  // namespace arkshift

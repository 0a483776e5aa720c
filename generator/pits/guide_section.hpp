#pragma once

#include "pits/guide_advice.hpp"
#include "tables/presenter.hpp"
#include "tables/section.hpp"
#include "tables/sentence.hpp"

namespace arkshift {

/// Words the drop guide of each stage as a section that stands alone.
class GuideSections {
 public:
  GuideSections(const TableSpec& spec, const Selection& selection);

  TableSection section_of(const StageGuide& guide) const;

 private:
  std::string heading_of(const Arena& arena) const;
  Cell enemy_cell(const Enemy& enemy, const StageGuide& guide) const;
  Cell roll_call(const StageGuide& guide) const;
  void add_rows(const StageGuide& guide, TableSection& section) const;
  void add_verdicts(const StageGuide& guide, TableSection& section) const;
  std::vector<Cell> cells_of(const Advice& advice, const StageGuide& guide) const;

  const Selection& selection_;
  Language language_;
  Presenter presenter_;
  std::vector<bool> is_lowest_known_;
  bool shows_modifiers_ = false;
};

/// In a few words, such as "flies".
Phrase phrase_for(NoFallReason hindrance);

}  // namespace arkshift

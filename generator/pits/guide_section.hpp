#pragma once

#include "core/falls/advice.hpp"
#include "tables/presenter.hpp"
#include "tables/section.hpp"
#include "tables/sentence.hpp"

namespace arkshift {

/// Words the drop guide of each stage as a section that stands alone.
class GuideSections {
 public:
  GuideSections(const TableSpec& spec, const Selection& selection);

  TableSection section_of(const StageAdvice& guide) const;

 private:
  std::string heading_of(const Arena& arena) const;
  Cell enemy_cell(const Enemy& enemy, const StageAdvice& guide) const;
  Cell roll_call(const StageAdvice& guide) const;
  void add_rows(const StageAdvice& guide, TableSection& section) const;
  void add_verdicts(const StageAdvice& guide, TableSection& section) const;
  std::vector<Cell> cells_of(const Setup& advice, const StageAdvice& guide) const;

  const Selection& selection_;
  Language language_;
  Presenter presenter_;
  std::vector<bool> is_lowest_known_;
  bool shows_modifiers_ = false;
};

}  // namespace arkshift

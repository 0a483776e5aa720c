#pragma once

#include "pits/stage_guide.hpp"
#include "tables/presenter.hpp"

namespace arkshift {

/// The drop guide as one flat table: a row for each stage, skill, modifiers and enemy.
class GuideRows {
 public:
  GuideRows(const TableSpec& spec, const Selection& selection, Audience audience);

  void add_columns(TableHead& head) const;
  void encode(const StageGuide& guide, const TableWriter& writer, EncodedRows& rows) const;

 private:
  const Selection& selection_;
  Fields labels_;
  Presenter presenter_;
  NoteColumns note_columns_;
  std::vector<bool> is_lowest_known_;
};

}  // namespace arkshift

#pragma once

#include <deque>

#include "pits/fall_wording.hpp"
#include "pits/stage_wording.hpp"
#include "tables/known_levels.hpp"

#include "tables/presenter.hpp"

namespace arkshift {

/// Makes the cells of a table of falls, for one audience.
class FallCells : public Presenter {
 public:
  FallCells(const TableSpec& spec, const Selection& selection, const Fields& shown,
            Audience audience)
      : Presenter(selection, shown, audience, Rows::operator_on_stage),
        plan_(*selection.plan),
        is_lowest_known_(lowest_known_levels(plan_, {&spec.where})) {}

  Cell number(std::size_t count) const { return cell(static_cast<std::int64_t>(count)); }
  Cell number(std::optional<double> value, int decimals) const {
    return value ? cell(Measure{*value}, decimals) : Cell();
  }
  /// Of a skill at the lowest level that does something.
  Cell level(const Skill* skill) const {
    return skill != nullptr && skill->level
               ? lowest_level(*skill->level, is_lowest_known_[plan_.index_of(*skill)])
               : Cell();
  }
  Cell facing(const Skill& skill, const Spot& spot) const {
    return skill.trap ? Cell() : cell(value_of(facing_words, spot.facing));
  }
  Cell certainty(const Verdict& verdict) const {
    return cell(value_of(certainty_words, verdict.certainty()));
  }
  Cell needs(const Verdict& verdict) const {
    std::vector<Cell> items;
    for (const Need need : verdict.needs.list()) items.push_back(cell(value_of(need_words, need)));
    return list(std::move(items));
  }
  Language language() const { return plan_.language; }

 private:
  const Plan& plan_;
  std::vector<bool> is_lowest_known_;
};

/// What a row of falls is about.
struct RowSubject {
  const Arena* arena = nullptr;
  const Skill* skill = nullptr;
  const Enemy* enemy = nullptr;
  const Loadout* loadout = nullptr;
  Notes assumed;  // what its falls rest on
  Notes doubts;   // about its enemies
};

/// A column of a table of falls. `Row` derives from RowSubject.
template <class Row>
struct FallColumn {
  enum class Shown { always, to_scripts, to_people };

  std::string_view name;
  Phrase heading = {};  // these two unless it is a field of lists
  Cell (*cell)(const Row&, const FallCells&) = nullptr;
  bool is_numeric = false;
  Shown shown = name.ends_with("_id") || name.ends_with("_ids") ? Shown::to_scripts : Shown::always;
};

/// Writes rows of falls to the writers that take them flat.
template <class Row>
class FlatTable {
 public:
  using Columns = std::span<const FallColumn<Row>>;
  using Encoded = std::vector<EncodedRows>;  // beside the writers

  FlatTable(const TableSpec& spec, const Selection& selection, Columns columns,
            const TableHead& head, const TableWriters& writers) {
    const bool has_one_geometry =
        selection.arenas.front()->geometry == selection.arenas.back()->geometry;
    for (TableWriter* writer : writers) {
      using Shown = typename FallColumn<Row>::Shown;
      const bool is_data = writer->audience() == Audience::data;
      std::vector<const FallColumn<Row>*> shown;
      Fields fields;
      for (const FallColumn<Row>& column : columns) {
        if (column.shown == (is_data ? Shown::to_people : Shown::to_scripts) ||
            (!is_data && column.name == "geometry" && has_one_geometry))
          continue;
        shown.push_back(&column);
        if (column.cell == nullptr) fields.push_back(&field_named(column.name));
      }
      const Output& output = outputs_.emplace_back(
          Output{writer, shown, fields, {spec, selection, fields, writer->audience()}});
      TableHead own = head;
      own.columns = columns_of(output);
      if (!is_data) own.possible_notes = possible_fall_notes(selection);
      writer->begin(std::move(own));
    }
  }

  /// Called from any thread.
  Encoded encode(const std::vector<Row>& rows) const {
    Encoded encoded(outputs_.size());
    for (std::size_t i = 0; i < outputs_.size(); ++i) {
      for (const Row& row : rows) encode(row, outputs_[i], encoded[i]);
    }
    return encoded;
  }

  void write(const Encoded& encoded) const {
    for (std::size_t i = 0; i < encoded.size(); ++i) outputs_[i].writer->write(encoded[i]);
  }

 private:
  struct Output {
    TableWriter* writer;
    std::vector<const FallColumn<Row>*> columns;
    Fields fields;  // of those columns that are lists' too
    FallCells cells;
  };

  static std::vector<Column> columns_of(const Output& output) {
    std::vector<Column> columns;
    auto field = output.fields.begin();
    for (const FallColumn<Row>* column : output.columns) {
      columns.push_back(column->cell == nullptr
                            ? output.cells.column(**field++)
                            : Column{output.cells.is_readable() ? output.cells.say(column->heading)
                                                                : std::string(column->name),
                                     column->is_numeric});
    }
    return columns;
  }

  static void encode(const Row& row, const Output& output, EncodedRows& rows) {
    Answer answer;
    if (row.skill != nullptr) {
      Placement anywhere;
      anywhere.loadout = row.loadout;
      anywhere.weight_bonus = static_cast<int>(row.arena->geometry->weight_bonuses[0]);
      Referee().foresee(question_for(*row.arena, *row.skill, *row.enemy, anywhere), answer);
      answer.notes = row.assumed;
    }
    const Notes notes = output.cells.is_readable() ? row.assumed | row.doubts : Notes{};
    const Notes of_enemy = notes & (enemy_notes | caveat_notes | play_caveat_notes);
    auto field = output.fields.begin();
    for (std::size_t i = 0; i < output.columns.size(); ++i) {
      const FallColumn<Row>& column = *output.columns[i];
      Cell cell;
      if (column.cell != nullptr) {
        cell = column.cell(row, output.cells);
      } else if (const Field* own = *field++; row.skill != nullptr) {
        cell = output.cells.cell(own->get({row.skill, row.enemy, row.arena, &answer}));
      }
      if (column.name == "skill") cell.notes = notes.without(of_enemy);
      if (column.name == "enemy" || column.name == "enemies") cell.notes = of_enemy;
      output.writer->encode(rows.text, i, cell);
    }
    rows.notes |= notes;
    rows.end_row();
  }

  std::deque<Output> outputs_;
};

}  // namespace arkshift

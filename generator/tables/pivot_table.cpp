#include "tables/pivot_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tables/captions.hpp"
#include "tables/pivot.hpp"
#include "tables/presenter.hpp"
#include "tables/row_output.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

constexpr int label_decimals = 5;
constexpr double after_all_numbers = 1e9;

struct Lines {
  std::vector<Axis::Line> rows;
  std::vector<Axis::Line> columns;
};

/// A pivot as one audience sees it.
class PivotView {
 public:
  PivotView(const TableSpec& spec, const Selection& selection, const Pivot& pivot,
            Audience audience)
      : spec_(spec),
        selection_(selection),
        pivot_(pivot),
        presenter_(selection, labels_of(spec), audience),
        note_columns_(spec.rows) {
    for (std::size_t i = 0; i < spec.values.size(); ++i)
      ranks_.push_back(pivot.elements(i).natural_ranks(selection));
    if (spec.ids && audience == Audience::data) find_ids();
  }

  Cell value_cell(Axis::Index row, Axis::Index column, std::size_t value) const {
    const Accumulator& gathered = pivot_.at(row, column, value);
    Cell cell = content_of(gathered, value);
    const std::string& empty = spec_.values[value].empty;
    if (cell.kind == Cell::Kind::empty && !empty.empty()) {
      const bool is_never = empty == "never";
      cell = Cell::of_text(
          is_never && presenter_.is_readable() ? presenter_.say("pivot.never"_phrase) : empty);
      if (is_never) cell.sort_number = after_all_numbers;
    }
    cell.notes = gathered.notes();
    return cell;
  }

  TableHead head(const Lines& lines) const {
    TableHead head = head_for(spec_, selection_);
    for (std::size_t i = 0; i < spec_.rows.size(); ++i) {
      for (const Id& id : ids_) {
        if (id.before == i) head.columns.push_back(presenter_.column(*id.field));
      }
      head.columns.push_back(presenter_.column(*spec_.rows[i]));
    }
    for (const Axis::Line& column : lines.columns) {
      for (std::size_t value = 0; value < spec_.values.size(); ++value) {
        head.columns.push_back(value_column(column, spec_.values[value]));
        if (!presenter_.is_readable()) continue;
        for (const Axis::Line& row : lines.rows)
          head.possible_notes |= pivot_.at(row.index, column.index, value).notes();
      }
    }
    if (!presenter_.is_readable()) check_headings(head);
    return head;
  }

  std::vector<Cell> row(const Axis::Line& line, const std::vector<Axis::Line>& columns) const {
    std::vector<Cell> cells;
    cells.reserve(spec_.rows.size() + ids_.size() + columns.size() * spec_.values.size());
    for (std::size_t i = 0; i < spec_.rows.size(); ++i) {
      for (const Id& id : ids_) {
        if (id.before == i) cells.push_back(id_cell(id, line));
      }
      cells.push_back(label(pivot_.rows(), line, i));
    }
    Notes shared = assumption_notes | caveat_notes;
    Notes any;
    for (const Axis::Line& column : columns) {
      for (std::size_t value = 0; value < spec_.values.size(); ++value) {
        const Notes notes = cells.emplace_back(value_cell(line.index, column.index, value)).notes;
        if (pivot_.at(line.index, column.index, value).enemy != nullptr) shared = shared & notes;
        any |= notes;
      }
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cells[i].notes = !presenter_.is_readable() ? Notes{}
                                                 : cells[i].notes.without(shared) |
                                                       note_columns_.share_of(i, shared & any);
    }
    return cells;
  }

 private:
  /// A column that `ids: true` adds, before the row field whose names it tells apart.
  struct Id {
    const Field* field;
    std::size_t before;
  };

  static Fields labels_of(const TableSpec& spec) {
    Fields labels = spec.rows;
    labels.insert(labels.end(), spec.columns.begin(), spec.columns.end());
    return labels;
  }

  void find_ids() {
    for (std::size_t i = 0; i < spec_.rows.size(); ++i) {
      for (const Field* id : ids_behind(*spec_.rows[i])) {
        if (!includes(spec_.rows, id->name)) ids_.push_back({id, i});
      }
    }
    for (const Skill* skill : selection_.skills) {
      owners_[&skill->owner].skill = skill;
      owners_[&skill->name].skill = skill;
    }
    for (const Enemy* enemy : selection_.enemies) owners_[&enemy->name].enemy = enemy;
    for (const Arena* arena : selection_.arenas) {
      if (arena->stage != nullptr) owners_[&arena->stage->name].arena = arena;
    }
  }

  Cell id_cell(const Id& id, const Axis::Line& line) const {
    const auto* name = std::get_if<const Name*>(&pivot_.rows().value(line.index, id.before));
    return name != nullptr ? presenter_.cell(id.field->get(owners_.at(*name))) : Cell();
  }

  Cell label(const Axis& axis, const Axis::Line& line, std::size_t field) const {
    const Value& value = axis.value(line.index, field);
    if (line.levels && std::holds_alternative<SkillLevel>(value))
      return presenter_.levels(*line.levels);
    return presenter_.cell(value, std::max(spec_.decimals, label_decimals));
  }

  Cell content_of(const Accumulator& gathered, std::size_t value) const {
    const ValueSpec& spec = spec_.values[value];
    const int decimals = spec.decimals.value_or(spec_.decimals);
    if (spec.aggregate == Aggregate::count && (gathered.distinct || spec.empty.empty())) {
      return presenter_.cell(
          static_cast<std::int64_t>(gathered.distinct ? gathered.distinct->size() : 0));
    }
    if (gathered.distinct) {
      std::vector<Dictionary::Id> ids(gathered.distinct->begin(), gathered.distinct->end());
      std::stable_sort(ids.begin(), ids.end(),
                       [&](auto a, auto b) { return ranks_[value][a] < ranks_[value][b]; });
      std::vector<Cell> items;
      for (const Dictionary::Id id : ids) {
        Cell item = presenter_.cell(pivot_.elements(value)[id], decimals);
        const bool rounds_alike =
            !items.empty() && item.kind == Cell::Kind::number && item.text == items.back().text;
        if (!rounds_alike) items.push_back(std::move(item));
      }
      return presenter_.list(std::move(items));
    }
    const auto* level = std::get_if<SkillLevel>(&gathered.value);
    if (level != nullptr && spec.aggregate != Aggregate::only)
      return presenter_.lowest_level(*level, gathered.may_be_lower);
    return presenter_.cell(gathered.value, decimals);
  }

  std::string value_title(const ValueSpec& value) const {
    if (!presenter_.is_readable()) return value.name;
    if (!value.title.empty()) return value.title.in(selection_.plan->language);
    if (value.name != value.field->name) return value.name;
    constexpr std::array<Phrase, 5> forms{{"pivot.plain"_phrase, "pivot.lowest"_phrase,
                                           "pivot.highest"_phrase, "pivot.count"_phrase,
                                           "pivot.plain"_phrase}};
    return say(selection_.plan->language, forms[static_cast<std::size_t>(value.aggregate)],
               presenter_.say(value.field->heading));
  }

  Column value_column(const Axis::Line& line, const ValueSpec& value) const {
    Column column = presenter_.column(*value.field);
    if (!spec_.columns.empty() || value.aggregate != Aggregate::only) column.field = nullptr;
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < spec_.columns.size(); ++i) {
      const Field& field = *spec_.columns[i];
      const Cell cell = label(pivot_.columns(), line, i);
      if (field.name == "weight") column.weight = cell.sort_number;
      const std::string heading = presenter_.column(field).heading;
      if (!presenter_.is_readable()) {
        parts.push_back(heading + "=" + cell.text);
      } else if (cell.kind == Cell::Kind::number || cell.kind == Cell::Kind::empty ||
                 field.domain.type == ValueType::boolean) {
        parts.push_back(heading + " " + (cell.text.empty() ? "–" : cell.text));
      } else {
        parts.push_back(cell.text);
      }
    }
    column.heading = join(parts, presenter_.is_readable() ? ", " : ":");
    if (parts.empty()) {
      column.heading = value_title(value);
    } else if (spec_.values.size() > 1) {
      column.heading =
          presenter_.is_readable()
              ? column.heading + presenter_.say("pivot.colon"_phrase) + value_title(value)
              : value.name + ":" + column.heading;
    }
    column.is_numeric = value.aggregate == Aggregate::count ||
                        (column.is_numeric && value.aggregate != Aggregate::list);
    column.holds_names = column.holds_names && !column.is_numeric;
    return column;
  }

  void check_headings(const TableHead& head) const {
    std::set<std::string_view> seen;
    for (const Column& column : head.columns) {
      if (seen.insert(column.heading).second) continue;
      throw Error(spec_.place,
                  fmt::format("two columns would have the heading {}; give each value its own "
                              "`name`, or add an id to `columns`",
                              quote(column.heading)));
    }
  }

  const TableSpec& spec_;
  const Selection& selection_;
  const Pivot& pivot_;
  Presenter presenter_;
  NoteColumns note_columns_;
  std::vector<std::vector<Dictionary::Id>> ranks_;  // for each value, of its elements
  std::vector<Id> ids_;
  std::unordered_map<const Name*, Case> owners_;
};

void sort_rows(const TableSpec& spec, const Pivot& pivot, Language language,
               std::vector<Axis::Line>& rows) {
  // A stable sort by each field, the least significant first.
  for (std::size_t field = spec.sort.size(); field-- > 0;) {
    Dictionary dictionary(*spec.sort[field]);
    std::vector<Dictionary::Id> ids;
    ids.reserve(pivot.rows().size());
    for (Axis::Index row = 0; row < pivot.rows().size(); ++row)
      ids.push_back(dictionary.id_of(pivot.sort_value(row, field)));
    const std::vector<Dictionary::Id> ranks = dictionary.sorted_ranks(language);
    std::stable_sort(rows.begin(), rows.end(), [&](const Axis::Line& a, const Axis::Line& b) {
      return ranks[ids[a.index]] < ranks[ids[b.index]];
    });
  }
}

void merge_levels(const TableSpec& spec, const Pivot& pivot, const PivotView& view, Lines& lines) {
  const auto are_equal = [&](Axis::Index row, Axis::Index column, Axis::Index other_row,
                             Axis::Index other_column) {
    for (std::size_t value = 0; value < spec.values.size(); ++value) {
      const Cell one = view.value_cell(row, column, value);
      const Cell other = view.value_cell(other_row, other_column, value);
      if (one.text != other.text || one.notes != other.notes) return false;
    }
    return true;
  };
  pivot.rows().merge_levels(lines.rows, [&](Axis::Index a, Axis::Index b) {
    return std::all_of(lines.columns.begin(), lines.columns.end(), [&](const Axis::Line& column) {
      return are_equal(a, column.index, b, column.index);
    });
  });
  pivot.columns().merge_levels(lines.columns, [&](Axis::Index a, Axis::Index b) {
    return std::all_of(lines.rows.begin(), lines.rows.end(), [&](const Axis::Line& row) {
      return are_equal(row.index, a, row.index, b);
    });
  });
}

}  // namespace

std::size_t write_pivot(const TableSpec& spec, const CaseSpace& space, const TableWriters& writers,
                        Workers& workers) {
  const Selection& selection = space.selection();
  Pivot pivot(spec, selection);
  sweep(space, all_cases_of(space), pivot.depth(), workers, pivot);

  Lines lines{pivot.rows().lines(selection), pivot.columns().lines(selection)};
  if (lines.rows.empty()) return 0;
  if (!spec.is_piece) pivot.check_filters();
  sort_rows(spec, pivot, selection.plan->language, lines.rows);
  if (spec.merge_levels)
    merge_levels(spec, pivot, PivotView(spec, selection, pivot, Audience::data), lines);

  for (TableWriter* writer : writers) {
    const PivotView view(spec, selection, pivot, writer->audience());
    TableHead head = view.head(lines);
    const std::size_t width = head.columns.size();
    writer->begin(std::move(head));
    write_rows(
        lines.rows.size(), width,
        [&](std::size_t row) { return view.row(lines.rows[row], lines.columns); }, *writer,
        workers);
  }
  return lines.rows.size();
}

}  // namespace arkshift

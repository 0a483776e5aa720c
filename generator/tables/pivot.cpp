#include "tables/pivot.hpp"

#include <algorithm>

#include "tables/known_levels.hpp"
#include "tables/list_order.hpp"
#include "tables/pivot_conflict.hpp"

namespace arkshift {
namespace {

/// Mirror images of one case may differ in the last bits.
bool agree(const Value& a, const Value& b) {
  if (SameValue()(a, b)) return true;
  const auto left = number_in(a);
  const auto right = number_in(b);
  return left && right && std::abs(*left - *right) <= length_tolerance;
}

/// Beside the plan's list of such entries: whether `filter` admits each of the selected ones.
template <class Item>
std::vector<bool> admits_among(const std::vector<const Item*>& selected, const Plan& plan,
                               const Filter& filter, Origin origin, const Item* Case::*member) {
  std::vector<bool> flags(plan.index_of(*selected.back()) + 1);
  for (const Item* item : selected) {
    Case row;
    row.*member = item;
    flags[plan.index_of(*item)] = filter.admits(origin, row);
  }
  return flags;
}

}  // namespace

Pivot::Pivot(const TableSpec& spec, const Selection& selection)
    : rows_(spec.rows),
      columns_(spec.columns),
      spec_(spec),
      plan_(*selection.plan),
      key_fields_(spec.rows) {
  key_fields_.insert(key_fields_.end(), spec.columns.begin(), spec.columns.end());
  RelevantNotes shared = spec.where.relevant_notes();
  for (const Field* field : key_fields_) shared = shared | field->relevant_notes;
  key_fields_.insert(key_fields_.end(), spec.sort.begin(), spec.sort.end());
  for (const ValueSpec& value : spec.values) {
    values_.push_back(
        {shared | value.field->relevant_notes | value.where.relevant_notes(),
         admits_among(selection.skills, plan_, value.where, Origin::skill, &Case::skill),
         admits_among(selection.enemies, plan_, value.where, Origin::enemy, &Case::enemy),
         admits_among(selection.arenas, plan_, value.where, Origin::arena, &Case::arena),
         value.aggregate == Aggregate::min ? lowest_known_levels(plan_, {&spec.where, &value.where})
                                           : std::vector<bool>(),
         Dictionary(*value.field)});
  }
}

Depth Pivot::depth() const {
  Fields used = key_fields_;
  for (const ValueSpec& value : spec_.values) {
    used.push_back(value.field);
    for (const Filter::Clause& clause : value.where.clauses) used.push_back(clause.field);
  }
  return depth_for(used);
}

void Pivot::take(Chunk& chunk, const Visit& visit) const {
  const Case& row = visit.row;
  chunk.cases.push_back(visit.run());
  for (const Field* field : key_fields_) chunk.keys.push_back(field->get(row));
  for (std::size_t i = 0; i < values_.size(); ++i) {
    const ValueState& state = values_[i];
    const ValueSpec& value = spec_.values[i];
    Contribution& contribution = chunk.contributions.emplace_back();
    contribution.concerns = state.takes_skill[plan_.index_of(*row.skill)] &&
                            state.takes_enemy[plan_.index_of(*row.enemy)] &&
                            state.takes_arena[plan_.index_of(*row.arena)] &&
                            value.where.admits(Origin::setup, row);
    if (!contribution.concerns) continue;
    contribution.assumed = state.relevant_notes.on(row);
    contribution.counts = value.where.admits(Origin::result, row);
    if (contribution.counts) contribution.value = value.field->get(row);
  }
}

void Pivot::drain(Chunk& chunk) {
  const Value* keys = chunk.keys.data();
  const Contribution* contribution = chunk.contributions.data();
  for (const Run& run : chunk.cases) {
    const Axis::Index row = rows_.index_of(keys);
    const Axis::Index column = columns_.index_of(keys + spec_.rows.size());
    check_size();
    note_sort_values(row, keys + spec_.rows.size() + spec_.columns.size());
    keys += key_fields_.size();

    if (row == cells_.size()) cells_.emplace_back().reserve(columns_.size() * values_.size());
    std::vector<Accumulator>& cells = cells_[row];
    const std::size_t first = column * values_.size();
    if (cells.size() <= first) cells.resize(first + values_.size());
    for (std::size_t value = 0; value < values_.size(); ++value, ++contribution) {
      if (contribution->concerns) add(cells[first + value], value, *contribution, run);
    }
  }
  chunk.cases.clear();
  chunk.keys.clear();
  chunk.contributions.clear();
}

void Pivot::check_filters() const {
  for (std::size_t i = 0; i < values_.size(); ++i) {
    if (!values_[i].concerns_any)
      throw Error(spec_.values[i].where.place, "this filter matches none of the table's cases" +
                                                   spec_.values[i].where.nearest_misses());
  }
}

void Pivot::check_size() const {
  const auto limit = static_cast<std::size_t>(plan_.limits.pivot_cells);
  if (rows_.size() * columns_.size() * values_.size() <= limit && distinct_count_ <= limit) return;
  throw Error(spec_.place,
              past_limit(distinct_count_ > limit ? "this pivot counts more distinct values"
                                                 : "this pivot has more cells",
                         "pivot_cells", plan_.limits.pivot_cells));
}

void Pivot::note_sort_values(Axis::Index row, const Value* values) {
  const std::size_t width = spec_.sort.size();
  if (row == cells_.size()) sort_values_.insert(sort_values_.end(), values, values + width);
  for (std::size_t i = 0; i < width; ++i) {
    Value& least = sort_values_[row * width + i];
    if (!SameValue()(values[i], least) &&
        sorts_before(values[i], least, *spec_.sort[i], plan_.language))
      least = values[i];
  }
}

void Pivot::add(Accumulator& cell, std::size_t value, const Contribution& contribution,
                const Run& run) {
  // A result that fails the value's conditions still decides the cell, so its notes count.
  cell.assumed |= contribution.assumed;
  if (cell.enemy == nullptr) {
    cell.enemy = run.enemy;
    values_[value].concerns_any = true;
  }
  cell.has_several_enemies =
      cell.has_several_enemies ||
      (cell.enemy != run.enemy && cell.enemy->name.key() != run.enemy->name.key());
  const ValueSpec& spec = spec_.values[value];
  const Value& added = contribution.value;
  if (!contribution.counts || (is_empty(added) && spec.aggregate != Aggregate::only)) return;

  const bool is_first = !cell.has_value();
  if (is_first) {
    cell.source = run;
    cell.value = added;
  }
  if (spec.aggregate == Aggregate::only) {
    if (!agree(cell.value, added))
      throw conflict_in_cell(spec_, spec, plan_, {cell.source, cell.value}, {run, added});
  } else if (spec.aggregate == Aggregate::max) {
    if (sorts_before(cell.value, added, *spec.field, plan_.language)) cell.value = added;
  } else if (spec.aggregate == Aggregate::min) {
    if (sorts_before(added, cell.value, *spec.field, plan_.language)) {
      cell.value = added;
      cell.may_be_lower = false;
    }
    if (values_[value].is_lowest_known[plan_.index_of(*run.skill)] &&
        SameValue()(added, cell.value)) {
      cell.may_be_lower = true;
    }
  } else {
    add_distinct(cell, value, added);
  }
}

void Pivot::add_distinct(Accumulator& cell, std::size_t value, const Value& added) {
  if (!cell.distinct) cell.distinct = std::make_unique<std::set<Dictionary::Id>>();
  for (const Value& element : elements_of(added)) {
    if (cell.distinct->insert(values_[value].elements.id_of(element)).second) ++distinct_count_;
  }
}

const Accumulator& Pivot::at(Axis::Index row, Axis::Index column, std::size_t value) const {
  static const Accumulator untouched;
  const std::size_t index = column * values_.size() + value;
  return index < cells_[row].size() ? cells_[row][index] : untouched;
}

}  // namespace arkshift

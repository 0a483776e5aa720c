#pragma once

#include <memory>
#include <set>

#include "sweep/sweep.hpp"
#include "tables/pivot_axis.hpp"

namespace arkshift {

/// What the results of one cell come to, for one of the table's values.
struct Accumulator {
  Value value;
  Run source;  // the first case to give a value
  std::unique_ptr<std::set<Dictionary::Id>> distinct;
  const Enemy* enemy = nullptr;  // the first that the cell is about; null if it is about nothing
  Notes assumed;
  bool has_several_enemies = false;
  bool may_be_lower = false;  // the value is the lowest level known

  bool has_value() const { return source.skill != nullptr; }
  Notes notes() const {
    return enemy == nullptr || has_several_enemies ? assumed : assumed | enemy->caveat;
  }
};

/// Gathers a sweep's results into cells. Values are picked in parallel and merged in order, so the
/// table is the same at any thread count.
class Pivot {
 public:
  struct Contribution {
    Value value;
    Notes assumed;
    bool concerns = false;  // passed the value's conditions, other than those on the result
    bool counts = false;    // passed them all
  };
  struct Chunk {
    std::vector<Run> cases;
    std::vector<Value> keys;  // for each case its rows, columns and sort fields
    std::vector<Contribution> contributions;
  };

  Pivot(const TableSpec& spec, const Selection& selection);

  Depth depth() const;
  void take(Chunk& chunk, const Visit& visit) const;
  void drain(Chunk& chunk);

  /// Throws if a value's filter, its conditions on the result aside, matched no case: its cells
  /// would read as "never".
  void check_filters() const;

  const Axis& rows() const { return rows_; }
  const Axis& columns() const { return columns_; }
  const Accumulator& at(Axis::Index row, Axis::Index column, std::size_t value) const;

  /// The distinct values that `count` and `list` met.
  const Dictionary& elements(std::size_t value) const { return values_[value].elements; }

  /// The least of a row's values for each `sort` field.
  const Value& sort_value(Axis::Index row, std::size_t field) const {
    return sort_values_[row * spec_.sort.size() + field];
  }

 private:
  struct ValueState {
    RelevantNotes relevant_notes;
    std::vector<bool> takes_skill;  // beside the plan's lists
    std::vector<bool> takes_enemy;
    std::vector<bool> takes_arena;
    std::vector<bool> is_lowest_known;
    Dictionary elements;
    bool concerns_any = false;
  };

  void note_sort_values(Axis::Index row, const Value* values);
  void add(Accumulator& cell, std::size_t value, const Contribution& contribution, const Run& run);
  void add_distinct(Accumulator& cell, std::size_t value, const Value& added);
  void check_size() const;

  Axis rows_;
  Axis columns_;
  const TableSpec& spec_;
  const Plan& plan_;
  Fields key_fields_;
  std::vector<ValueState> values_;
  std::vector<std::vector<Accumulator>> cells_;  // by row, then by column and value
  std::vector<Value> sort_values_;
  std::size_t distinct_count_ = 0;
};

}  // namespace arkshift

#pragma once

#include <array>
#include <functional>

#include "compare/grid.hpp"

namespace arkshift {

using ColumnList = std::vector<std::size_t>;

/// What tells rows apart.
struct RowKey {
  /// The columns of an operator, a skill, an enemy or a stage. Its names count if it has no id.
  struct Subject {
    ColumnList ids;
    ColumnList names;
  };

  std::vector<Subject> subjects;
  ColumnList columns;

  bool has(std::size_t column) const;
  bool is_name(std::size_t column) const;
};

/// An old and a new grid, seen through the columns that both have. Their rows are numbered in one
/// run, the old ones first.
class GridPair {
 public:
  using Row = std::uint32_t;

  /// The grids must share their pools.
  GridPair(const Grid& before, const Grid& after);

  std::size_t width() const { return columns_.size(); }
  Row first_new() const { return first_new_; }
  Row size() const { return size_; }

  const Grid::Column& column(std::size_t index) const { return *columns_[index][1]; }
  TextPool::Id id(Row row, std::size_t index) const {
    return row < first_new_ ? columns_[index][0]->ids[row] : column(index).ids[row - first_new_];
  }
  std::string_view text(Row row, std::size_t index) const {
    return (*column(index).texts)[id(row, index)];
  }

  std::uint64_t hash(Row row, const RowKey& key) const;

  /// Pairs off the rows that are still single and agree on `key`, in their order.
  void match(const RowKey& key, const std::function<void(Row before, Row after)>& take);
  bool is_matched(Row row) const { return is_matched_[row]; }

 private:
  const ColumnList& columns_of(const RowKey::Subject& subject, Row row) const;
  bool agree(Row a, Row b, const RowKey& key) const;

  std::vector<std::array<const Grid::Column*, 2>> columns_;
  Row first_new_;
  Row size_;
  std::vector<bool> is_matched_;
};

}  // namespace arkshift

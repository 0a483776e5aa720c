#pragma once

#include "compare/grid.hpp"

namespace arkshift {

using ColumnList = std::vector<std::size_t>;
using Cells = std::basic_string<TextPool::Id>;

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
  GridPair(const Grid& before, const Grid& after);

  std::size_t width() const { return columns_.size(); }
  std::size_t size() const { return before_.size() + after_.size(); }
  bool is_new(std::size_t row) const { return row >= before_.size(); }
  const Grid::Column& column(std::size_t index) const { return *columns_[index].after; }
  bool varies(std::size_t index) const { return columns_[index].varies; }

  TextPool::Id id(std::size_t row, std::size_t index) const {
    return is_new(row) ? column(index).cells[row - before_.size()]
                       : columns_[index].before->cells[row];
  }
  const std::string& text(std::size_t row, std::size_t index) const {
    return after_.texts()[id(row, index)];
  }
  /// Equal for the rows that agree on `key`.
  Cells cells(std::size_t row, const RowKey& key) const;

 private:
  struct SharedColumn {
    const Grid::Column* before;
    const Grid::Column* after;
    bool varies = false;
  };

  const Grid& before_;
  const Grid& after_;
  std::vector<SharedColumn> columns_;
};

/// From the `fields` that a manifest names. Rosters and older folders have none; for them it takes
/// ids, else names, and as many further columns as tell the rows apart.
RowKey key_for(const GridPair& grids, const std::vector<std::string>* fields);

/// Whether a column of the key may also be a figure that an update changes.
bool may_be_figure(const GridPair& grids, std::size_t column);

}  // namespace arkshift

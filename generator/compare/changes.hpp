#pragma once

#include <string>
#include <vector>

#include "compare/grid.hpp"
#include "core/model/name.hpp"

namespace arkshift {

struct Change {
  /// In the order of a changelog. Updates nearly always only add, so a changed number is the news.
  enum class Kind { changed_number, changed, renamed, removed, added };

  struct Difference {
    std::string column;
    std::string before;
    std::string after;

    /// Whether either side is a number or a skill level.
    bool is_figure() const;
  };

  static constexpr std::size_t most_differences = 20;

  /// Of one kind in one table, a changelog lists no more than this, so no more are kept.
  static constexpr std::size_t most_listed(Kind kind) {
    return kind == Kind::changed_number ? 1000 : 100;
  }

  Kind kind;
  std::string table;
  std::string subject;  // a row or a column; empty for the whole table
  std::vector<Difference> differences = {};
  std::size_t further_differences = 0;
  std::size_t count = 1;  // with the like changes after it, which were not kept
};

struct TableToCompare {
  std::string name;
  const std::vector<std::string>* key_fields;  // null if no manifest names them
  Language language;                           // of the changes' wording
};

/// Matches rows by their keys, and columns by their headings, whatever their order.
std::vector<Change> compare_grids(const TableToCompare& table, const Grid& before,
                                  const Grid& after);

}  // namespace arkshift

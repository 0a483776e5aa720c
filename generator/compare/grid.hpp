#pragma once

#include <array>
#include <map>
#include <new>
#include <optional>
#include <span>

#include "compare/share.hpp"
#include "compare/text_pool.hpp"

namespace arkshift {

/// By heading. Two grids that share these have equal ids for equal cells.
using TextPools = std::map<std::string, TextPool>;

/// A table or a roster read back from its file, as text.
class Grid {
 public:
  struct Column {
    std::string heading;
    std::string field;  // what the heading stands for: readable formats word it
    TextPool* texts;
    IdColumn ids = {};
  };

  /// Thrown by add(), which leaves the grid whole as far as it got.
  struct Full : std::bad_alloc {};

  /// It keeps only the rows of `share`, in about `room` bytes, the pools included.
  Grid(TextPools& pools, Share share, std::size_t room)
      : pools_(&pools), share_(std::move(share)), room_(room) {}

  const std::vector<Column>& columns() const { return columns_; }
  std::size_t size() const { return size_; }

  /// What its rows take, here and while they are compared.
  std::size_t bytes_of_rows() const;

  /// The first call gives the headings. A row of merged levels becomes a row for each, so that a
  /// range that splits shows as the change that it is.
  void add(std::span<const std::string_view> cells);

 private:
  void add_headings(std::span<const std::string_view> cells);
  bool is_in_share(std::span<const std::string_view> cells) const;
  void check_room() const;
  void add_row(std::span<const std::string_view> cells, std::optional<TextPool::Id> level);

  TextPools* pools_;
  Share share_;
  std::size_t room_;
  std::vector<std::array<std::size_t, 2>> mark_columns_;
  std::vector<Column> columns_;
  std::size_t size_ = 0;
  std::optional<std::size_t> level_column_;
  std::map<std::string, std::vector<TextPool::Id>, std::less<>> levels_in_;  // each cell met
};

}  // namespace arkshift

#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace arkshift {

/// Numbers distinct texts. Tables repeat themselves, so this makes them small, and cells compare as
/// numbers. The empty text is 0.
class TextPool {
 public:
  using Id = char32_t;  // so that a run of them is a string, which the standard library can hash

  TextPool() { id_of(""); }
  TextPool(const TextPool&) = delete;
  TextPool& operator=(const TextPool&) = delete;

  Id id_of(std::string_view text);
  const std::string& operator[](Id id) const { return texts_[id]; }

 private:
  std::deque<std::string> texts_;
  std::unordered_map<std::string_view, Id> ids_;
};

/// A table or a roster read back from its file, as text.
class Grid {
 public:
  struct Column {
    std::string heading;
    std::string field;  // what the heading stands for: readable formats word it
    std::vector<TextPool::Id> cells;

    bool operator==(const Column&) const = default;
  };

  /// Grids that are to be compared share their pool.
  explicit Grid(TextPool& texts) : texts_(&texts) {}

  const TextPool& texts() const { return *texts_; }
  const std::vector<Column>& columns() const { return columns_; }
  const Column* find(const std::string& heading) const;
  std::size_t size() const { return size_; }
  /// Empty if there is no such column.
  const std::string& text(std::size_t row, const std::string& heading) const;

  /// The first call gives the headings.
  void add(const std::vector<std::string>& cells);
  /// A row whose cells come with their headings.
  void add_record(const std::vector<std::pair<std::string, std::string>>& record);

  std::string titles;  // what stands above the headings

 private:
  std::size_t add_column(std::string heading);
  void add_row(const std::vector<std::string>& cells);

  TextPool* texts_;
  std::vector<Column> columns_;
  std::unordered_map<std::string, std::size_t> places_;  // in `columns_`, by heading
  std::optional<std::size_t> level_column_;
  std::size_t size_ = 0;
};

}  // namespace arkshift

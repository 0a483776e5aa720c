#include "compare/grid_pair.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace arkshift {

bool RowKey::has(std::size_t column) const {
  return std::find(columns.begin(), columns.end(), column) != columns.end();
}

bool RowKey::is_name(std::size_t column) const {
  return std::any_of(subjects.begin(), subjects.end(), [&](const Subject& subject) {
    return std::count(subject.names.begin(), subject.names.end(), column) > 0;
  });
}

GridPair::GridPair(const Grid& before, const Grid& after)
    : first_new_(static_cast<Row>(before.size())),
      size_(static_cast<Row>(before.size() + after.size())),
      is_matched_(size_) {
  std::multimap<std::string_view, const Grid::Column*> old_columns;
  for (const Grid::Column& each : before.columns()) old_columns.emplace(each.heading, &each);
  for (const Grid::Column& each : after.columns()) {
    const auto found = old_columns.lower_bound(each.heading);
    if (found == old_columns.end() || found->first != each.heading) continue;
    columns_.push_back({found->second, &each});
    old_columns.erase(found);
  }
}

const ColumnList& GridPair::columns_of(const RowKey::Subject& subject, Row row) const {
  const bool has_id = !subject.ids.empty() && !text(row, subject.ids.front()).empty();
  return has_id ? subject.ids : subject.names;
}

std::uint64_t GridPair::hash(Row row, const RowKey& key) const {
  std::uint64_t sum = 0;
  const auto add = [&](const ColumnList& columns) {
    for (const std::size_t index : columns)
      sum = hashed_with(hashed_with(sum, index), id(row, index));
  };
  for (const RowKey::Subject& subject : key.subjects) add(columns_of(subject, row));
  add(key.columns);
  return sum;
}

bool GridPair::agree(Row a, Row b, const RowKey& key) const {
  const auto agree_on = [&](const ColumnList& columns) {
    return std::all_of(columns.begin(), columns.end(),
                       [&](std::size_t index) { return id(a, index) == id(b, index); });
  };
  return agree_on(key.columns) &&
         std::all_of(key.subjects.begin(), key.subjects.end(), [&](const RowKey::Subject& subject) {
           const ColumnList& columns = columns_of(subject, a);
           return &columns == &columns_of(subject, b) && agree_on(columns);
         });
}

// The old rows hang in chains by their hash, at eight bytes a row.
void GridPair::match(const RowKey& key, const std::function<void(Row, Row)>& take) {
  constexpr Row end = std::numeric_limits<Row>::max();
  const auto singles = std::count(is_matched_.begin(), is_matched_.begin() + first_new_, false);
  if (singles == 0) return;
  std::vector<Row> chains(std::bit_ceil(static_cast<std::size_t>(singles)), end);
  std::vector<Row> next(first_new_, end);
  const auto chain_of = [&](Row row) { return &chains[hash(row, key) & (chains.size() - 1)]; };
  for (Row row = first_new_; row-- > 0;) {
    if (!is_matched_[row]) next[row] = std::exchange(*chain_of(row), row);
  }
  for (Row row = first_new_; row < size_; ++row) {
    if (is_matched_[row]) continue;
    Row* link = chain_of(row);
    while (*link != end && !agree(*link, row, key)) link = &next[*link];
    if (*link == end) continue;
    const Row twin = std::exchange(*link, next[*link]);
    is_matched_[twin] = true;
    is_matched_[row] = true;
    take(twin, row);
  }
}

}  // namespace arkshift

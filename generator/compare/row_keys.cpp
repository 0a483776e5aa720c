#include "compare/row_keys.hpp"

#include <algorithm>
#include <bit>

#include "text/text.hpp"

namespace arkshift {
namespace {

using FieldNames = std::vector<std::string_view>;

/// The first to join a guessed key.
const FieldNames& placement_fields() {
  static const FieldNames all = split(
      "part skill_level enemy_level geometry modifiers position_x position_y facing weight "
      "start_distance angle target_x target_y force_bonus weight_bonus",
      ' ');
  return all;
}

ColumnList columns_among(const GridPair& grids, const FieldNames& names) {
  ColumnList found;
  for (const std::string_view name : names) {
    if (name.empty()) continue;
    std::size_t column = 0;
    while (column < grids.width() && grids.column(column).field != name) ++column;
    if (column < grids.width()) found.push_back(column);
  }
  return found;
}

/// `is_wanted` is asked about each column that holds an id or a name.
std::vector<RowKey::Subject> subjects_in(const GridPair& grids,
                                         const std::function<bool(std::size_t)>& is_wanted) {
  // In a file of stages, the plain names are the stage's.
  const std::string plain_names = " name name_en name_zh name_ja name_ko";
  const bool is_of_stages = columns_among(grids, {"id"}).empty() &&
                            !columns_among(grids, {"stage_id", "level_id"}).empty();
  const std::array<std::array<std::string, 2>, 5> ids_and_names{{
      {"stage_id level_id", "stage" + (is_of_stages ? plain_names : "")},
      {"id", is_of_stages ? "" : plain_names},
      {"operator_id", "operator"},
      {"skill_id", "skill skill_en skill_zh skill_ja skill_ko"},
      {"enemy_id", "enemy"},
  }};
  const auto wanted = [&](std::string_view names) {
    ColumnList columns = columns_among(grids, split(names, ' '));
    std::erase_if(columns, std::not_fn(is_wanted));
    return columns;
  };
  std::vector<RowKey::Subject> subjects;
  for (const auto& [ids, names] : ids_and_names) {
    RowKey::Subject subject{wanted(ids), wanted(names)};
    if (!subject.ids.empty() || !subject.names.empty()) subjects.push_back(std::move(subject));
  }
  return subjects;
}

/// How many different values `hash_of` gives for the rows from `first` to before `last`.
template <class HashOf>
std::size_t distinct_hashes(GridPair::Row first, GridPair::Row last, HashOf hash_of) {
  std::vector<std::uint64_t> seen(std::bit_ceil(std::size_t{last - first} * 5 / 4 + 1));
  std::size_t count = 0;
  for (GridPair::Row row = first; row < last; ++row) {
    const std::uint64_t hash = hash_of(row) | 1U;
    std::size_t at = (hash >> 1U) & (seen.size() - 1);
    while (seen[at] != 0 && seen[at] != hash) at = (at + 1) & (seen.size() - 1);
    count += seen[at] == 0 ? 1U : 0U;
    seen[at] = hash;
  }
  return count;
}

RowKey recorded_key(const GridPair& grids, const std::vector<std::string>& fields) {
  RowKey key{{}, columns_among(grids, FieldNames(fields.begin(), fields.end()))};
  key.subjects = subjects_in(grids, [&](std::size_t column) { return key.has(column); });
  for (const RowKey::Subject& subject : key.subjects) {
    for (const std::size_t column : subject.ids) std::erase(key.columns, column);
    for (const std::size_t column : subject.names) std::erase(key.columns, column);
  }
  return key;
}

RowKey guessed_key(const GridPair& grids) {
  RowKey key{subjects_in(grids, [](std::size_t /*column*/) { return true; }), {}};
  ColumnList candidates = columns_among(grids, placement_fields());
  // The atlas has several rows for one stage and skill, told apart by nothing but their figures.
  const bool is_atlas = !columns_among(grids, {"heaviest_weight"}).empty();
  for (std::size_t column = 0;
       !is_atlas && column < grids.width() && !contains(grids.column(column).heading, "=");
       ++column) {
    candidates.push_back(column);
  }
  std::vector<std::uint64_t> hashes(grids.size());
  for (GridPair::Row row = 0; row < grids.size(); ++row) hashes[row] = grids.hash(row, key);
  const auto distinct_by = [&](auto hash_of) {
    return distinct_hashes(0, grids.first_new(), hash_of) +
           distinct_hashes(grids.first_new(), grids.size(), hash_of);
  };
  std::size_t distinct = distinct_by([&](GridPair::Row row) { return hashes[row]; });
  for (const std::size_t column : candidates) {
    if (distinct == grids.size()) break;
    if (key.has(column) || grids.column(column).texts->size() < 2) continue;
    const auto widened = [&](GridPair::Row row) {
      return hashed_with(hashes[row], grids.id(row, column));
    };
    const std::size_t with_column = distinct_by(widened);
    if (with_column == distinct) continue;
    distinct = with_column;
    key.columns.push_back(column);
    for (GridPair::Row row = 0; row < grids.size(); ++row) hashes[row] = widened(row);
  }
  return key;
}

}  // namespace

RowKey key_for(const GridPair& grids, const std::vector<std::string>* fields) {
  return fields != nullptr ? recorded_key(grids, *fields) : guessed_key(grids);
}

std::vector<Share::Mark> marks_of(const GridPair& grids, const RowKey& key) {
  std::vector<Share::Mark> marks;
  const auto add = [&](std::size_t column, std::size_t if_empty) {
    marks.push_back({grids.column(column).heading, grids.column(if_empty).heading});
  };
  for (const auto& [ids, names] : key.subjects)
    add((ids.empty() ? names : ids).front(), (names.empty() ? ids : names).front());
  for (const std::size_t column : key.columns) {
    if (!may_be_figure(grids, column) && grids.column(column).field != "skill_level")
      add(column, column);
  }
  return marks;
}

// A pivot's values come last, and a named enemy's weight is a fact about it.
bool may_be_figure(const GridPair& grids, std::size_t column) {
  const std::string& field = grids.column(column).field;
  return column + 1 == grids.width() ||
         std::count(placement_fields().begin(), placement_fields().end(), field) == 0 ||
         (field == "weight" && !columns_among(grids, {"enemy", "enemy_id"}).empty());
}

}  // namespace arkshift

#include "compare/row_keys.hpp"

#include <algorithm>
#include <array>
#include <functional>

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

RowKey recorded_key(const GridPair& grids, const std::vector<std::string>& fields) {
  RowKey key{{}, columns_among(grids, FieldNames(fields.begin(), fields.end()))};
  key.subjects = subjects_in(grids, [&](std::size_t column) { return key.has(column); });
  for (const RowKey::Subject& subject : key.subjects) {
    for (const std::size_t column : subject.ids) std::erase(key.columns, column);
    for (const std::size_t column : subject.names) std::erase(key.columns, column);
  }
  return key;
}

/// Numbers the rows so that those which agree on `cells_of` have one number. Returns how many.
template <class CellsOf>
std::size_t group_rows(std::vector<TextPool::Id>& groups, CellsOf cells_of) {
  std::unordered_map<Cells, TextPool::Id> numbers;
  for (std::size_t row = 0; row < groups.size(); ++row)
    groups[row] = numbers.try_emplace(cells_of(row), numbers.size()).first->second;
  return numbers.size();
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
  std::vector<TextPool::Id> groups(grids.size());
  std::size_t count = group_rows(groups, [&](std::size_t row) {
    return grids.cells(row, key) + (grids.is_new(row) ? U'n' : U'o');
  });
  for (const std::size_t column : candidates) {
    if (count == grids.size()) break;
    if (key.has(column) || !grids.varies(column)) continue;
    const std::size_t with_column = group_rows(groups, [&](std::size_t row) {
      return Cells{groups[row], grids.id(row, column)};
    });
    if (with_column > count) key.columns.push_back(column);
    count = with_column;
  }
  return key;
}

}  // namespace

bool RowKey::has(std::size_t column) const { return std::ranges::count(columns, column) > 0; }

bool RowKey::is_name(std::size_t column) const {
  return std::ranges::any_of(subjects, [&](const Subject& subject) {
    return std::ranges::count(subject.names, column) > 0;
  });
}

GridPair::GridPair(const Grid& before, const Grid& after) : before_(before), after_(after) {
  for (const Grid::Column& column : after.columns()) {
    const Grid::Column* old = before.find(column.heading);
    if (old == nullptr) continue;
    columns_.push_back({old, &column});
    const std::size_t index = columns_.size() - 1;
    for (std::size_t row = 1; row < size() && !varies(index); ++row)
      columns_.back().varies = id(row, index) != id(0, index);
  }
}

Cells GridPair::cells(std::size_t row, const RowKey& key) const {
  Cells cells;
  for (const auto& [ids, names] : key.subjects) {
    const bool has_id = !ids.empty() && !text(row, ids.front()).empty();
    for (const std::size_t column : ids) cells += has_id ? id(row, column) : 0;
    for (const std::size_t column : names) cells += has_id ? 0 : id(row, column);
  }
  for (const std::size_t column : key.columns) cells += id(row, column);
  return cells;
}

RowKey key_for(const GridPair& grids, const std::vector<std::string>* fields) {
  return fields != nullptr ? recorded_key(grids, *fields) : guessed_key(grids);
}

// A pivot's values come last, and a named enemy's weight is a fact about it.
bool may_be_figure(const GridPair& grids, std::size_t column) {
  const std::string& field = grids.column(column).field;
  return column + 1 == grids.width() ||
         std::count(placement_fields().begin(), placement_fields().end(), field) == 0 ||
         (field == "weight" && !columns_among(grids, {"enemy", "enemy_id"}).empty());
}

}  // namespace arkshift

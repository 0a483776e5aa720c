#include "compare/grid.hpp"

#include <algorithm>

#include "query/fields.hpp"
#include "query/skill_level.hpp"
#include "text/catalogue.hpp"

namespace arkshift {
namespace {

std::string field_of(std::string_view heading) {
  static const auto fields = [] {
    std::map<std::string_view, std::string_view> by_heading;
    for (const Field& field : all_fields()) {
      for (const Language language : table_languages)
        by_heading.emplace(field.heading.in(language), field.name);
    }
    return by_heading;
  }();
  const auto found = fields.find(heading);
  return std::string(found == fields.end() ? heading : found->second);
}

std::vector<TextPool::Id> single_levels(std::string_view cell, TextPool& texts) {
  const std::optional<LevelRange> range = parse_level_range(cell);
  if (!range) return {texts.id_of(cell)};
  std::vector<TextPool::Id> ids;
  for (int rank = range->first.rank; rank <= range->last.rank; ++rank)
    ids.push_back(texts.id_of(label_of(SkillLevel{rank}, Language::en)));
  return ids;
}

std::string_view cell_at(std::span<const std::string_view> cells, std::size_t column) {
  return column < cells.size() ? cells[column] : "";
}

}  // namespace

void Grid::add_headings(std::span<const std::string_view> cells) {
  for (const std::string_view cell : cells) {
    const std::string heading(cell);
    columns_.push_back({heading, field_of(heading), &(*pools_)[heading]});
    if (!level_column_ && columns_.back().field == "skill_level")
      level_column_ = columns_.size() - 1;
  }
  const auto column_of = [&](std::string_view heading) {
    return static_cast<std::size_t>(std::find(cells.begin(), cells.end(), heading) - cells.begin());
  };
  for (const Share::Mark& mark : share_.marks)
    mark_columns_.push_back({column_of(mark.heading), column_of(mark.if_empty)});
}

bool Grid::is_in_share(std::span<const std::string_view> cells) const {
  std::uint64_t hash = 0;
  for (const auto& [column, if_empty] : mark_columns_) {
    const std::string_view mark =
        cell_at(cells, cell_at(cells, column).empty() ? if_empty : column);
    hash = hashed_with(hash, std::hash<std::string_view>()(mark));
  }
  return hash % share_.count == share_.index;
}

std::size_t Grid::bytes_of_rows() const {
  constexpr std::size_t bytes_to_match_a_row = 24;
  std::size_t bytes = size_ * bytes_to_match_a_row;
  for (const Column& column : columns_) bytes += column.ids.bytes();
  return bytes;
}

void Grid::check_room() const {
  constexpr std::size_t bytes_to_read_a_figure = 9;
  std::size_t bytes = bytes_of_rows();
  for (const auto& [heading, texts] : *pools_)
    bytes += texts.bytes() + texts.size() * bytes_to_read_a_figure;
  if (bytes > room_) throw Full();
}

void Grid::add(std::span<const std::string_view> cells) {
  if (columns_.empty()) return add_headings(cells);
  if (!is_in_share(cells)) {
    // A change's label leaves out the columns that hold one text in the whole table.
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (columns_[i].texts->size() < 2 && i != level_column_)
        columns_[i].texts->id_of(cell_at(cells, i));
    }
    return;
  }
  if (!level_column_ || *level_column_ >= cells.size()) return add_row(cells, std::nullopt);
  const std::string_view cell = cells[*level_column_];
  auto levels = levels_in_.find(cell);
  if (levels == levels_in_.end())
    levels = levels_in_.emplace(cell, single_levels(cell, *columns_[*level_column_].texts)).first;
  for (const TextPool::Id level : levels->second) add_row(cells, level);
}

void Grid::add_row(std::span<const std::string_view> cells, std::optional<TextPool::Id> level) {
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    Column& column = columns_[i];
    column.ids.push_back(level && i == level_column_ ? *level
                                                     : column.texts->id_of(cell_at(cells, i)));
  }
  constexpr std::size_t rows_between_checks = 64;
  if (++size_ % rows_between_checks == 0) check_room();
}

}  // namespace arkshift

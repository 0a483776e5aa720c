#include "compare/grid.hpp"

#include <fmt/format.h>

#include "query/fields.hpp"
#include "query/skill_level.hpp"
#include "text/catalogue.hpp"

namespace arkshift {
namespace {

std::string field_of(const std::string& heading) {
  for (const Field& field : all_fields()) {
    for (const Language language : table_languages) {
      if (field.heading.in(language) == heading) return field.name;
    }
  }
  return heading;
}

std::vector<std::string> single_levels(const std::string& cell) {
  const std::optional<LevelRange> range = parse_level_range(cell);
  if (!range) return {cell};
  std::vector<std::string> labels;
  for (int rank = range->first.rank; rank <= range->last.rank; ++rank)
    labels.push_back(label_of(SkillLevel{rank}, Language::en));
  return labels;
}

}  // namespace

TextPool::Id TextPool::id_of(std::string_view text) {
  if (const auto known = ids_.find(text); known != ids_.end()) return known->second;
  const auto id = static_cast<Id>(texts_.size());
  ids_.emplace(texts_.emplace_back(text), id);
  return id;
}

const Grid::Column* Grid::find(const std::string& heading) const {
  const auto place = places_.find(heading);
  return place == places_.end() ? nullptr : &columns_[place->second];
}

const std::string& Grid::text(std::size_t row, const std::string& heading) const {
  const Column* column = find(heading);
  return texts()[column == nullptr ? 0 : column->cells[row]];
}

std::size_t Grid::add_column(std::string heading) {
  const std::size_t place = columns_.size();
  while (heading.empty() || places_.contains(heading)) heading += fmt::format("({})", place + 1);
  columns_.push_back({heading, field_of(heading), std::vector<TextPool::Id>(size_)});
  if (!level_column_ && columns_.back().field == "skill_level") level_column_ = place;
  return places_[heading] = place;
}

void Grid::add(const std::vector<std::string>& cells) {
  const bool are_headings = columns_.empty();
  while (columns_.size() < cells.size()) add_column(are_headings ? cells[columns_.size()] : "");
  if (!are_headings) add_row(cells);
}

void Grid::add_record(const std::vector<std::pair<std::string, std::string>>& record) {
  std::vector<std::string> cells;
  for (const auto& [heading, text] : record) {
    const auto known = places_.find(heading);
    const std::size_t place = known == places_.end() ? add_column(heading) : known->second;
    cells.resize(columns_.size());
    cells[place] = text;
  }
  add_row(cells);
}

// A row of merged levels becomes a row for each, so that a range that splits shows as a change.
void Grid::add_row(const std::vector<std::string>& cells) {
  const std::size_t level_column = level_column_.value_or(cells.size());
  const bool has_level = level_column < cells.size();
  for (const std::string& level : single_levels(has_level ? cells[level_column] : "")) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      columns_[i].cells.push_back(
          i < cells.size() ? texts_->id_of(i == level_column ? level : cells[i]) : 0);
    }
    ++size_;
  }
}

}  // namespace arkshift

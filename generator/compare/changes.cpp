#include "compare/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

#include "compare/row_keys.hpp"
#include "parse/scalars.hpp"
#include "query/fields.hpp"
#include "query/skill_level.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

bool reads_as_figure(const std::string& text) {
  return parse_number(text) || parse_skill_level(replace_all(replace_all(text, "<=", ""), "≤", ""));
}

/// As 2 and 2.0 are.
bool are_one_number(const std::string& a, const std::string& b) {
  const std::optional<double> number = parse_number(a);
  return number && number == parse_number(b);
}

/// English keeps the file's own heading, by which one can search it.
std::string heading_in(Language language, const std::string& heading) {
  const std::string name = heading.substr(0, heading.find('='));
  const auto field = std::ranges::find(all_fields(), name, &Field::name);
  if (language == Language::en || field == all_fields().end()) return heading;
  return std::string(field->heading.in(language)) + heading.substr(name.size());
}

std::string labels_of(const std::set<SkillLevel>& levels, Language language) {
  std::vector<LevelRange> ranges;
  for (const SkillLevel level : levels) {
    if (ranges.empty() || ranges.back().last.rank + 1 != level.rank)
      ranges.push_back({level, level});
    ranges.back().last = level;
  }
  std::vector<std::string> labels;
  labels.reserve(ranges.size());
  for (const LevelRange range : ranges) labels.push_back(label_of(range, language));
  return join(labels, ", ");
}

/// The changes of one kind. Those that differ only in skill level are one.
struct ChangesOfKind {
  std::unordered_map<Cells, std::size_t> places;  // in `listed`, or past its end
  std::vector<std::pair<Change, std::set<SkillLevel>>> listed;
};

class RowComparison {
 public:
  RowComparison(const TableToCompare& table, const GridPair& grids)
      : table_(table),
        grids_(grids),
        key_(key_for(grids, table.key_fields)),
        is_matched_(grids.size()) {
    for (std::size_t column = grids.width(); column-- > 0;) {
      if (grids.column(column).field == "weight") weight_column_ = column;
      if (grids.column(column).field == "skill_level") level_column_ = column;
    }
  }

  void add_changes(std::vector<Change>& changes) {
    // Where a key repeats, unchanged rows pair off first, and the rest in their order.
    RowKey whole_row{{}, ColumnList(grids_.width())};
    std::iota(whole_row.columns.begin(), whole_row.columns.end(), 0);
    match(whole_row);
    match(key_);
    // A column that was needed to tell rows apart may itself be the figure that changed.
    const RowKey whole_key = key_;
    for (std::size_t column = grids_.width(); column-- > 0;) {
      if (!key_.has(column) || !may_be_figure(grids_, column)) continue;
      std::erase(key_.columns, column);
      if (!key_.columns.empty() || !key_.subjects.empty()) match(key_);
    }
    key_ = whole_key;
    for (std::size_t row = 0; row < grids_.size(); ++row) {
      if (!is_matched_[row])
        report(grids_.is_new(row) ? Change::Kind::added : Change::Kind::removed, row, row, {});
    }
    for (auto& [kind, found] : found_) {
      for (auto& [change, levels] : found.listed) {
        if (!levels.empty() && !change.subject.empty()) change.subject += ", ";
        change.subject += labels_of(levels, table_.language);
        changes.push_back(std::move(change));
      }
      changes.back().count += found.places.size() - found.listed.size();
    }
  }

 private:
  /// Pairs off the rows that are still single and agree on `key`, in their order.
  void match(const RowKey& key) {
    std::unordered_map<Cells, std::vector<std::size_t>> old_rows;  // the first of them last
    for (std::size_t row = grids_.size(); row-- > 0;) {
      if (!is_matched_[row] && !grids_.is_new(row)) old_rows[grids_.cells(row, key)].push_back(row);
    }
    for (std::size_t row = 0; row < grids_.size() && !old_rows.empty(); ++row) {
      if (is_matched_[row] || !grids_.is_new(row)) continue;
      const auto alike = old_rows.find(grids_.cells(row, key));
      if (alike == old_rows.end() || alike->second.empty()) continue;
      const std::size_t old_row = alike->second.back();
      alike->second.pop_back();
      is_matched_[old_row] = true;
      is_matched_[row] = true;
      report_differences(old_row, row);
    }
  }

  std::optional<SkillLevel> level_of(std::size_t row) const {
    if (!level_column_ || !key_.has(*level_column_)) return std::nullopt;
    return parse_skill_level(grids_.text(row, *level_column_));
  }

  std::string heading_of(std::size_t column) const {
    return heading_in(table_.language, grids_.column(column).heading);
  }

  std::string label_of(const RowKey::Subject& subject, std::size_t row) const {
    std::vector<std::string> spellings;
    for (const std::size_t column : subject.names) {
      const std::string_view text = grids_.text(row, column);
      if (!text.empty() && std::count(spellings.begin(), spellings.end(), text) == 0)
        spellings.emplace_back(text);
    }
    std::string id(subject.ids.empty() ? "" : grids_.text(row, subject.ids.front()));
    const std::string name = join(spellings, " / ");
    if (name.empty() || name == id) return id;
    return id.empty() ? name : name + " (" + id + ")";
  }

  std::string label_of(std::size_t row, bool shows_weight) const {
    std::vector<std::string> parts;
    parts.reserve(key_.subjects.size());
    for (const RowKey::Subject& subject : key_.subjects) parts.push_back(label_of(subject, row));
    std::erase(parts, "");
    std::set<std::size_t> shown;
    for (const std::size_t column : key_.columns) {
      if (grids_.varies(column)) shown.insert(column);
    }
    if (shows_weight && weight_column_) shown.insert(*weight_column_);
    for (const std::size_t column : shown) {
      const std::string_view text = grids_.text(row, column);
      const bool goes_without_saying =
          text.empty() || (grids_.column(column).field == "enemy_level" && text == "0") ||
          (column == level_column_ && level_of(row));
      if (!goes_without_saying) parts.push_back(fmt::format("{} {}", heading_of(column), text));
    }
    return join(parts, ", ");
  }

  void report_differences(std::size_t before, std::size_t after) {
    ColumnList renamings;
    ColumnList others;
    bool has_number = false;
    for (std::size_t column = 0; column < grids_.width(); ++column) {
      if (grids_.id(before, column) == grids_.id(after, column)) continue;
      const std::string& was = grids_.text(before, column);
      const std::string& is = grids_.text(after, column);
      if (key_.is_name(column)) {
        (was.empty() ? others : renamings).push_back(column);
      } else if (!are_one_number(was, is)) {
        others.push_back(column);
        has_number = has_number || reads_as_figure(was) || reads_as_figure(is);
      }
    }
    if (!others.empty())
      report(has_number ? Change::Kind::changed_number : Change::Kind::changed, before, after,
             others);
    if (!renamings.empty()) report(Change::Kind::renamed, before, after, renamings);
  }

  /// What the rows of one change at several skill levels have in common.
  Cells apart_from_level(std::size_t before, std::size_t after, const ColumnList& differing) const {
    RowKey key = key_;
    std::erase(key.columns, level_column_);
    if (differing.empty() && weight_column_) key.columns.push_back(*weight_column_);
    Cells cells = grids_.cells(after, key);
    for (const std::size_t column : differing)
      cells += {static_cast<char32_t>(column), grids_.id(before, column), grids_.id(after, column)};
    return cells + U'l';
  }

  void report(Change::Kind kind, std::size_t before, std::size_t after,
              const ColumnList& differing) {
    const std::optional<SkillLevel> level = level_of(after);
    auto& [places, listed] = found_[kind];
    const auto [place, is_new] =
        places.try_emplace(level ? apart_from_level(before, after, differing)
                                 : Cells{static_cast<char32_t>(after), U'r'},
                           places.size());
    if (place->second >= Change::most_listed(kind)) return;
    if (is_new) listed.push_back({described(kind, before, after, differing), {}});
    if (level) listed[place->second].second.insert(*level);
  }

  Change described(Change::Kind kind, std::size_t before, std::size_t after,
                   const ColumnList& differing) const {
    Change change{kind, table_.name, label_of(after, differing.empty())};
    for (const std::size_t column : differing) {
      if (change.differences.size() == Change::most_differences) break;
      change.differences.push_back(
          {heading_of(column), grids_.text(before, column), grids_.text(after, column)});
    }
    change.further_differences = differing.size() - change.differences.size();
    return change;
  }

  const TableToCompare& table_;
  const GridPair& grids_;
  RowKey key_;
  std::vector<bool> is_matched_;
  std::optional<std::size_t> weight_column_;
  std::optional<std::size_t> level_column_;
  std::map<Change::Kind, ChangesOfKind> found_;
};

}  // namespace

bool Change::Difference::is_figure() const {
  return reads_as_figure(before) || reads_as_figure(after);
}

std::vector<Change> compare_grids(const TableToCompare& table, const Grid& before,
                                  const Grid& after) {
  std::vector<Change> changes;
  const auto report_columns = [&](Change::Kind kind, const Grid& with, const Grid& without) {
    for (const Grid::Column& column : with.columns()) {
      if (without.find(column.heading) != nullptr) continue;
      changes.push_back(
          {kind, table.name, say(table.language, "changes.column"_phrase, column.heading)});
    }
  };
  report_columns(Change::Kind::added, after, before);
  report_columns(Change::Kind::removed, before, after);
  const GridPair grids(before, after);
  RowComparison(table, grids).add_changes(changes);
  return changes;
}

}  // namespace arkshift

#include "compare/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_map>

#include "compare/row_keys.hpp"
#include "parse/scalars.hpp"
#include "query/skill_level.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

using GridRow = GridPair::Row;

/// What a cell is as a figure. Parsing is slow, so each distinct text is read once.
class Figures {
 public:
  explicit Figures(const TextPool& texts) : texts_(&texts) {}

  bool is_figure(TextPool::Id id) { return kind_of(id) != Kind::word; }

  /// As 2 and 2.0 are.
  bool are_one_number(TextPool::Id a, TextPool::Id b) {
    return kind_of(a) == Kind::number && kind_of(b) == Kind::number && numbers_[a] == numbers_[b];
  }

 private:
  enum class Kind : std::uint8_t { unread, word, level, number };

  Kind kind_of(TextPool::Id id) {
    kinds_.resize(texts_->size());
    if (kinds_[id] != Kind::unread) return kinds_[id];
    const std::string_view text = (*texts_)[id];
    if (const std::optional<double> number = parse_number(text)) {
      numbers_.resize(texts_->size());
      numbers_[id] = *number;
      return kinds_[id] = Kind::number;
    }
    const auto level = parse_skill_level(replace_all(replace_all(text, "<=", ""), "≤", ""));
    return kinds_[id] = level ? Kind::level : Kind::word;
  }

  const TextPool* texts_;
  std::vector<Kind> kinds_;
  std::vector<double> numbers_;
};

std::string labels_of(const std::set<SkillLevel>& levels) {
  std::vector<LevelRange> ranges;
  for (const SkillLevel level : levels) {
    if (ranges.empty() || ranges.back().last.rank + 1 != level.rank)
      ranges.push_back({level, level});
    ranges.back().last = level;
  }
  std::vector<std::string> labels;
  labels.reserve(ranges.size());
  for (const LevelRange range : ranges) labels.push_back(label_of(range, Language::en));
  return join(labels, ", ");
}

/// The changes of one kind. Those that differ only in skill level are one, and share a hash.
struct Tally {
  struct Listed {
    Change change;
    std::set<SkillLevel> levels;
  };

  std::vector<Listed> listed;
  std::unordered_map<std::uint64_t, std::size_t> places;  // in `listed`
  std::vector<std::uint64_t> unlisted;

  void move_to(std::vector<Change>& changes) {
    for (auto& [change, levels] : listed) {
      if (!levels.empty())
        change.subject += (change.subject.empty() ? "" : ", ") + labels_of(levels);
      changes.push_back(std::move(change));
    }
    if (unlisted.empty()) return;
    std::sort(unlisted.begin(), unlisted.end());
    unlisted.erase(std::unique(unlisted.begin(), unlisted.end()), unlisted.end());
    changes.back().count += unlisted.size();
  }
};

class Comparison {
 public:
  Comparison(const std::string& table, GridPair& grids, RowKey key)
      : table_(table), grids_(grids), key_(std::move(key)) {
    for (std::size_t column = 0; column < grids.width(); ++column) {
      is_name_.push_back(key_.is_name(column));
      figures_.emplace_back(*grids.column(column).texts);
      if (grids.column(column).field == "weight") weight_column_ = column;
      if (grids.column(column).field != "skill_level" || level_column_) continue;
      level_column_ = column;
      const TextPool& texts = *grids.column(column).texts;
      for (TextPool::Id id = 0; id < texts.size(); ++id)
        levels_.push_back(parse_skill_level(texts[id]));
    }
  }

  void add_changes(std::vector<Change>& changes) {
    // Where a key repeats, unchanged rows pair off first, and the rest in their order.
    RowKey whole_row{{}, ColumnList(grids_.width())};
    std::iota(whole_row.columns.begin(), whole_row.columns.end(), 0);
    grids_.match(whole_row, [](GridRow /*before*/, GridRow /*after*/) {});
    match_by_key();
    // A column that was needed to tell rows apart may itself be the figure that changed.
    const RowKey whole_key = key_;
    for (std::size_t column = grids_.width(); column-- > 0;) {
      if (!key_.has(column) || !may_be_figure(grids_, column)) continue;
      std::erase(key_.columns, column);
      if (!key_.columns.empty() || !key_.subjects.empty()) match_by_key();
    }
    use_key(whole_key);
    for (GridRow row = 0; row < grids_.size(); ++row) {
      if (grids_.is_matched(row)) continue;
      report(row < grids_.first_new() ? Change::Kind::removed : Change::Kind::added, row, row, {});
    }
    for (Tally& tally : tallies_) tally.move_to(changes);
  }

 private:
  void use_key(const RowKey& key) {
    key_ = key;
    key_without_level_ = key;
    is_by_level_ = level_column_ && std::erase(key_without_level_.columns, *level_column_) > 0;
  }

  void match_by_key() {
    use_key(key_);
    grids_.match(key_, [&](GridRow before, GridRow after) { report_differences(before, after); });
  }

  std::optional<SkillLevel> level_of(GridRow row) const {
    return is_by_level_ && level_column_ ? levels_[grids_.id(row, *level_column_)] : std::nullopt;
  }

  std::string label_of(const RowKey::Subject& subject, GridRow row) const {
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

  std::string label_of(GridRow row, bool shows_weight) const {
    std::vector<std::string> parts;
    parts.reserve(key_.subjects.size());
    for (const RowKey::Subject& subject : key_.subjects) parts.push_back(label_of(subject, row));
    std::erase(parts, "");
    std::set<std::size_t> shown;
    for (const std::size_t column : key_.columns) {
      if (grids_.column(column).texts->size() > 1) shown.insert(column);
    }
    if (shows_weight && weight_column_) shown.insert(*weight_column_);
    for (const std::size_t column : shown) {
      const std::string_view text = grids_.text(row, column);
      const bool goes_without_saying =
          text.empty() || (grids_.column(column).field == "enemy_level" && text == "0") ||
          (column == level_column_ && level_of(row));
      if (!goes_without_saying)
        parts.push_back(fmt::format("{} {}", grids_.column(column).heading, text));
    }
    return join(parts, ", ");
  }

  void report_differences(GridRow before, GridRow after) {
    ColumnList renamings;
    ColumnList others;
    bool has_number = false;
    for (std::size_t column = 0; column < grids_.width(); ++column) {
      const TextPool::Id was = grids_.id(before, column);
      const TextPool::Id is = grids_.id(after, column);
      if (was == is) continue;
      if (is_name_[column]) {
        (grids_.text(before, column).empty() ? others : renamings).push_back(column);
      } else if (Figures& figures = figures_[column]; !figures.are_one_number(was, is)) {
        others.push_back(column);
        has_number = has_number || figures.is_figure(was) || figures.is_figure(is);
      }
    }
    if (!others.empty())
      report(has_number ? Change::Kind::changed_number : Change::Kind::changed, before, after,
             others);
    if (!renamings.empty()) report(Change::Kind::renamed, before, after, renamings);
  }

  void report(Change::Kind kind, GridRow before, GridRow after, const ColumnList& differing) {
    const std::optional<SkillLevel> level = level_of(after);
    std::uint64_t hash = level ? grids_.hash(after, key_without_level_) : after;
    if (level && differing.empty() && weight_column_)
      hash = hashed_with(hash, grids_.id(after, *weight_column_));
    for (const std::size_t column : differing) {
      hash = hashed_with(hashed_with(hash, column), grids_.id(before, column));
      hash = hashed_with(hash, grids_.id(after, column));
    }
    Tally& tally = tallies_[static_cast<std::size_t>(kind)];
    if (!tally.places.contains(hash)) {
      if (tally.listed.size() == Change::most_listed(kind)) return tally.unlisted.push_back(hash);
      tally.places[hash] = tally.listed.size();
      tally.listed.push_back({described(kind, before, after, differing), {}});
    }
    if (level) tally.listed[tally.places[hash]].levels.insert(*level);
  }

  Change described(Change::Kind kind, GridRow before, GridRow after,
                   const ColumnList& differing) const {
    Change change{kind, table_, label_of(after, differing.empty())};
    for (const std::size_t column : differing) {
      if (change.differences.size() == Change::most_differences) break;
      change.differences.push_back({grids_.column(column).heading,
                                    std::string(grids_.text(before, column)),
                                    std::string(grids_.text(after, column))});
    }
    change.further_differences = differing.size() - change.differences.size();
    return change;
  }

  const std::string& table_;
  GridPair& grids_;
  RowKey key_;
  RowKey key_without_level_;
  bool is_by_level_ = false;
  std::vector<bool> is_name_;
  std::vector<Figures> figures_;
  std::optional<std::size_t> weight_column_;
  std::optional<std::size_t> level_column_;
  std::vector<std::optional<SkillLevel>> levels_;  // by the id of the level column's text
  std::array<Tally, 5> tallies_;                   // beside Change::Kind
};

void report_columns(const std::string& table, Change::Kind kind, const Grid& with,
                    const Grid& without, std::vector<Change>& changes) {
  std::set<std::string_view> others;
  for (const Grid::Column& column : without.columns()) others.insert(column.heading);
  for (const Grid::Column& column : with.columns()) {
    if (!others.contains(column.heading))
      changes.push_back({kind, table, "the column " + column.heading});
  }
}

}  // namespace

std::vector<Change> column_changes(const std::string& table, const Grid& before,
                                   const Grid& after) {
  std::vector<Change> changes;
  report_columns(table, Change::Kind::added, after, before, changes);
  report_columns(table, Change::Kind::removed, before, after, changes);
  return changes;
}

std::vector<Change> row_changes(const std::string& table, const Grid& before, const Grid& after,
                                const std::vector<std::string>* key_fields) {
  std::vector<Change> changes;
  GridPair grids(before, after);
  Comparison(table, grids, key_for(grids, key_fields)).add_changes(changes);
  return changes;
}

}  // namespace arkshift

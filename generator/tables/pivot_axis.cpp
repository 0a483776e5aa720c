#include "tables/pivot_axis.hpp"

#include <algorithm>
#include <map>

namespace arkshift {

Axis::Axis(const Fields& fields) : fields_(fields), last_key_(fields.size(), 0) {
  for (const Field* field : fields) dictionaries_.emplace_back(*field);
}

Axis::Index Axis::index_of(const Value* values) {
  bool is_same = size_ > 0;
  for (std::size_t field = 0; field < fields_.size(); ++field) {
    const Dictionary::Id id = dictionaries_[field].id_of(values[field]);
    is_same = is_same && id == last_key_[field];
    last_key_[field] = id;
  }
  if (is_same) return last_index_;
  if (2 * size_ >= slots_.size()) {
    slots_.assign(4 * slots_.size(), vacant);
    for (Index index = 0; index < size_; ++index) slot_for(key_at(index)) = index;
  }
  Index& slot = slot_for(last_key_);
  if (slot == vacant) {
    slot = static_cast<Index>(size_++);
    keys_ += last_key_;
  }
  return last_index_ = slot;
}

Axis::Index& Axis::slot_for(std::u32string_view key) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = std::hash<std::u32string_view>()(key) & mask;
  while (slots_[at] != vacant && key_at(slots_[at]) != key) at = (at + 1) & mask;
  return slots_[at];
}

std::vector<Axis::Line> Axis::lines(const Selection& selection) const {
  std::vector<std::vector<Dictionary::Id>> ranks;
  ranks.reserve(dictionaries_.size());
  for (const Dictionary& dictionary : dictionaries_)
    ranks.push_back(dictionary.natural_ranks(selection));
  std::vector<Line> result;
  result.reserve(size());
  for (Index index = 0; index < size(); ++index) result.push_back({index, std::nullopt});
  std::stable_sort(result.begin(), result.end(), [&](const Line& a, const Line& b) {
    for (std::size_t field = 0; field < fields_.size(); ++field) {
      const Dictionary::Id left = ranks[field][id_at(a.index, field)];
      const Dictionary::Id right = ranks[field][id_at(b.index, field)];
      if (left != right) return left < right;
    }
    return false;
  });
  return result;
}

void Axis::merge_levels(std::vector<Line>& lines,
                        const std::function<bool(Index, Index)>& are_equal) const {
  const auto found = std::find(fields_.begin(), fields_.end(), &field_named("skill_level"));
  if (found == fields_.end()) return;
  const auto level_field = static_cast<std::size_t>(found - fields_.begin());

  std::map<Key, std::map<SkillLevel, Line*>> families;
  for (Line& line : lines) {
    const auto* level = std::get_if<SkillLevel>(&value(line.index, level_field));
    if (level == nullptr) continue;
    Key others(key_at(line.index));
    others[level_field] = 0;
    families[others][*level] = &line;
  }
  std::vector<bool> is_absorbed(size());
  for (const auto& [others, members] : families) {
    Index head = 0;
    LevelRange* open = nullptr;
    for (const auto& [level, line] : members) {
      if (open != nullptr && open->last.rank + 1 == level.rank && are_equal(head, line->index)) {
        open->last = level;
        is_absorbed[line->index] = true;
      } else {
        head = line->index;
        open = &line->levels.emplace(LevelRange{level, level});
      }
    }
  }
  std::erase_if(lines, [&](const Line& line) { return is_absorbed[line.index]; });
}

}  // namespace arkshift

#pragma once

#include <functional>

#include "tables/dictionary.hpp"

namespace arkshift {

/// The rows or the columns of a pivot: each distinct combination of some fields' values.
/// Aligned, since merging writes to it while other threads read the members around it.
class alignas(128) Axis {
 public:
  using Index = std::uint32_t;

  /// One row or column as printed, which may stand for several skill levels.
  struct Line {
    Index index;
    std::optional<LevelRange> levels;
  };

  explicit Axis(const Fields& fields);

  /// `values` has one for each field.
  Index index_of(const Value* values);

  const Fields& fields() const { return fields_; }
  std::size_t size() const { return size_; }
  const Value& value(Index index, std::size_t field) const {
    return dictionaries_[field][id_at(index, field)];
  }

  std::vector<Line> lines(const Selection& selection) const;

  /// Joins the lines that differ only in being neighbouring skill levels, if `are_equal` says so.
  void merge_levels(std::vector<Line>& lines,
                    const std::function<bool(Index, Index)>& are_equal) const;

 private:
  using Key = std::u32string;  // a dictionary id for each field
  static constexpr Index vacant = UINT32_MAX;

  std::u32string_view key_at(Index index) const {
    return std::u32string_view(keys_).substr(index * fields_.size(), fields_.size());
  }
  Index& slot_for(std::u32string_view key);

  Dictionary::Id id_at(Index index, std::size_t field) const {
    return keys_[index * fields_.size() + field];
  }

  Fields fields_;
  std::vector<Dictionary> dictionaries_;
  std::size_t size_ = 0;
  // An open hash table over keys_. A node for each of millions of rows would be most of a run.
  std::vector<Index> slots_ = std::vector<Index>(16, vacant);
  Key keys_;  // all of them, end to end
  Key last_key_;
  Index last_index_ = 0;
};

}  // namespace arkshift

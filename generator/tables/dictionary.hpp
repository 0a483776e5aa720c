#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "sweep/selection.hpp"

namespace arkshift {

/// Numbers the distinct values of one field, as they are met.
class Dictionary {
 public:
  using Id = std::uint32_t;

  explicit Dictionary(const Field& field) : field_(&field) {}

  Id id_of(const Value& value);
  const Value& operator[](Id id) const { return values_[id]; }

  /// For each id, its place in a pivot's own order: numbers and levels ascend, and text keeps the
  /// config's order.
  std::vector<Id> natural_ranks(const Selection& selection) const;

  /// For each id, its place under `sort`. Equal texts share a place.
  std::vector<Id> sorted_ranks(Language language) const;

 private:
  const Field* field_;
  std::vector<Value> values_;
  std::unordered_map<Value, Id, ValueHash, SameValue> ids_;
  Id last_ = 0;  // neighbouring cases mostly share a value
};

/// The order of `sort`, `min` and `max`: numbers, then text by case-folded code point, then
/// nothing.
bool sorts_before(const Value& a, const Value& b, const Field& field, Language language);

}  // namespace arkshift

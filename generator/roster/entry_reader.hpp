#pragma once

#include <optional>

#include "input/sheet.hpp"
#include "roster/enemy.hpp"
#include "roster/operator.hpp"

namespace arkshift {

/// Reads operators or enemies, from a config's maps or a roster's rows alike.
template <class Kind>
class EntryReader {
 public:
  /// For each of Kind::keys(), its value or null.
  using Values = std::vector<const Node*>;

  static Vocabulary key_words();
  static const Node* value_for(const Values& values, std::string_view key);

  /// Sets the keys that have values. Returns whether all were sound.
  static bool apply(const Values& values, Kind& entry, Diagnostics& diagnostics);

  /// A whole entry, or nothing after a fault.
  static std::optional<Kind> read(const Values& values, const Place& place,
                                  Diagnostics& diagnostics);

  static Values values_in(const Sheet& sheet, const Sheet::Row& row);
  static std::vector<Kind> read_roster(const Sheet& sheet, Diagnostics& diagnostics);

  /// Reports each entry whose identity an earlier one has.
  static void check_identities(const std::vector<Kind>& entries, Diagnostics& diagnostics);
};

extern template class EntryReader<Operator>;
extern template class EntryReader<Enemy>;

}  // namespace arkshift

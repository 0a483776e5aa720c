#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/model/name.hpp"

namespace arkshift {

/// All that an editor may type for each of some entries, or have as a page's title.
class NameIndex {
 public:
  /// `title` is a further name, such as a stage's beside its code.
  void add(const std::string& entry, const Name& name, const Name* title);

  /// For each spelling, the entries with the best claim to it: an id beats a name, and a name
  /// beats a loose form of one.
  std::map<std::string, std::set<std::string>> claims() const;

  const std::set<std::string>& spellings_of(const std::string& entry) const {
    return spellings_.at(entry);
  }

 private:
  enum class Claim { id, name, loose };

  void add_spelling(const std::string& entry, std::string_view text, Claim claim);

  std::map<std::string, std::map<Claim, std::set<std::string>>> claims_;
  std::map<std::string, std::set<std::string>> spellings_;
};

}  // namespace arkshift

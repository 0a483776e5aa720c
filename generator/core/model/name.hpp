#pragma once

#include <array>
#include <string>
#include <vector>

namespace arkshift {

/// The languages of the game's servers.
enum class Language { en, zh, ja, ko };

/// What an operator, a skill, an enemy or a stage is called.
struct Name {
  std::string id;
  std::string common;  // serves every language
  std::array<std::string, 4> translations;
  std::vector<std::string> aliases = {};  // understood in input, and never printed
  std::size_t identity = 0;  // names repeat, so tables group by this; the plan numbers them

  std::string& translation(Language language) {
    return translations[static_cast<std::size_t>(language)];
  }
  const std::string& translation(Language language) const {
    return translations[static_cast<std::size_t>(language)];
  }

  /// Falls back to another language, then to the id.
  const std::string& in(Language language) const;

  /// The id, or a name standing in for it.
  const std::string& key() const { return id.empty() ? in(Language::en) : id; }
  bool empty() const { return key().empty(); }

  /// The names in every language, the aliases, then the id, each once.
  std::vector<std::string> spellings() const;
};

}  // namespace arkshift

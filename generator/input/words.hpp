#pragma once

#include <fmt/core.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arkshift {

/// The languages of the game's servers. Tables are worded in the first two.
enum class Language { en, zh, ja, ko };

/// Wording for readers.
struct Phrase {
  std::string_view en;
  std::string_view zh;

  std::string_view in(Language language) const { return language == Language::zh ? zh : en; }
};

inline constexpr Phrase list_separator{", ", "、"};

/// The phrase in a language, with each {} filled in.
template <class... Arguments>
std::string say(Language language, Phrase phrase, const Arguments&... arguments) {
  return fmt::vformat(phrase.in(language), fmt::make_format_args(arguments...));
}

/// One of a fixed set of values. Input may use its name, either wording or an alias.
struct Word {
  std::string_view name;
  Phrase label;
  std::string_view aliases = {};  // separated by '|'

  /// `form` is the key_form() of what was typed.
  bool answers_to(std::string_view form) const;
};

/// A set of words. Where it stands for an enum, it is in the enum's order.
using Vocabulary = std::span<const Word>;

const Word* find_word(Vocabulary vocabulary, std::string_view typed);
std::vector<std::string> names_in(Vocabulary vocabulary);

template <class Enum>
const Word& word_for(Vocabulary vocabulary, Enum value) {
  return vocabulary[static_cast<std::size_t>(value)];
}

}  // namespace arkshift

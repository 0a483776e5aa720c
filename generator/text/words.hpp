#pragma once

#include <fmt/format.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/name.hpp"

namespace arkshift {

/// Wording for readers: a key of the catalogues in text/words/.
struct Phrase {
  std::string_view key;

  /// Languages without a catalogue get English.
  std::string_view in(Language language) const;

  /// The entry KEY.`variant`, such as a word's `footnote`. Empty if there is none.
  std::string_view variant_in(Language language, std::string_view variant) const;

  /// What input may call it in any language: the parts, between bars, of one of its variants.
  std::vector<std::string_view> spellings(std::string_view variant = "also") const;
};

constexpr Phrase operator""_phrase(const char* key, std::size_t size) { return {{key, size}}; }

inline constexpr Phrase list_separator = "words.list_separator"_phrase;

/// The phrase in a language, with each {} filled in.
template <class... Arguments>
std::string say(Language language, Phrase phrase, const Arguments&... arguments) {
  return fmt::vformat(phrase.in(language), fmt::make_format_args(arguments...));
}

/// The language of this run's errors and warnings. The first that is offered stays, so a flag's
/// comes before a config's. Until then it is English.
void offer_message_language(Language language);
Language message_language();

/// say() in that language.
template <class... Arguments>
std::string message(Phrase phrase, const Arguments&... arguments) {
  return say(message_language(), phrase, arguments...);
}

/// "1 row", "1,452 rows": a message() that has the variant `one`.
std::string counted(std::size_t count, Phrase things);

/// One of a fixed set of values. Input may use its name, its label in any language, an alias, or
/// a spelling from the label's variant `also`.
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

#include "text/words.hpp"

#include <algorithm>
#include <optional>

#include "text/catalogue.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

std::optional<Language> offered_language;  // set before any thread starts

}  // namespace

void offer_message_language(Language language) {
  if (!offered_language) offered_language = language;
}

Language message_language() { return offered_language.value_or(Language::en); }

std::string counted(std::size_t count, Phrase things) {
  return count == 1 ? std::string(things.variant_in(message_language(), "one"))
                    : message(things, with_thousands(count));
}

std::string_view Phrase::in(Language language) const {
  const Catalogue& catalogue = catalogue_of(language);
  const auto found = catalogue.find(key);
  return found != catalogue.end() ? found->second : std::string_view();
}

std::string_view Phrase::variant_in(Language language, std::string_view variant) const {
  return Phrase{fmt::format("{}.{}", key, variant)}.in(language);
}

std::vector<std::string_view> Phrase::spellings(std::string_view variant) const {
  std::vector<std::string_view> all;
  for (const Language language : table_languages) {
    for (const std::string_view part : split(variant_in(language, variant), '|')) {
      if (!part.empty()) all.push_back(part);
    }
  }
  return all;
}

bool Word::answers_to(std::string_view form) const {
  const auto has_match = [&](std::string_view spellings) {
    if (spellings.empty()) return false;
    const std::vector<std::string_view> all = split(spellings, '|');
    return std::any_of(all.begin(), all.end(),
                       [&](std::string_view spelling) { return key_form(spelling) == form; });
  };
  if (has_match(name) || has_match(aliases)) return true;
  return !label.key.empty() &&
         std::any_of(table_languages.begin(), table_languages.end(), [&](Language language) {
           return has_match(label.in(language)) || has_match(label.variant_in(language, "also"));
         });
}

const Word* find_word(Vocabulary vocabulary, std::string_view typed) {
  for (const Word& word : vocabulary) {
    if (word.name == typed) return &word;
  }
  const std::string form = key_form(typed);
  for (const Word& word : vocabulary) {
    if (word.answers_to(form)) return &word;
  }
  return nullptr;
}

std::vector<std::string> names_in(Vocabulary vocabulary) {
  std::vector<std::string> names;
  for (const Word& word : vocabulary) names.emplace_back(word.name);
  return names;
}

}  // namespace arkshift

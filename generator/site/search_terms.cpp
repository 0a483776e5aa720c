#include "site/search_terms.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "query/skill_level.hpp"
#include "site/page.hpp"
#include "text/catalogue.hpp"
#include "text/text.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {
namespace {

/// A phrase in each language, and its further spellings.
std::vector<std::string_view> typed_forms(Phrase phrase) {
  std::vector<std::string_view> forms;
  for (const Language language : table_languages) {
    forms.push_back(phrase.in(language));
    for (const std::string_view form : split(phrase.variant_in(language, "also"), '|')) {
      if (!form.empty()) forms.push_back(form);
    }
  }
  return forms;
}

}  // namespace

std::string search_terms_element() {
  JsonValue details;
  const auto add = [&](std::string_view text, std::string_view kind, int value) {
    details.push_back({text, kind, value});
  };
  constexpr Phrase slot_phrase = "input.slot"_phrase;
  int number = 0;
  for (const std::string_view numeral : split("input.numerals"_phrase.in(Language::zh), '|')) {
    ++number;
    add(say(Language::zh, slot_phrase, numeral), "slot", number);
    add(say(Language::zh, "words.plain_level"_phrase, numeral), "level", number);
    for (const std::string_view form : typed_forms(slot_phrase))
      add(replace_all(form, "{}", std::to_string(number)), "slot", number);
  }
  for (int rank = 1; rank <= SkillLevel::last_plain; ++rank) {
    add(fmt::format("level{}", rank), "level", rank);
    for (const Language language : table_languages)
      add(label_of(SkillLevel{rank}, language), "level", rank);
  }
  int mastery = 0;
  for (const Phrase phrase : {"words.m1"_phrase, "words.m2"_phrase, "words.m3"_phrase}) {
    const int rank = SkillLevel::last_plain + ++mastery;
    add(fmt::format("mastery{}", mastery), "level", rank);
    for (const std::string_view form : typed_forms(phrase)) add(form, "level", rank);
  }
  JsonValue actions;
  for (const Action action : {Action::push, Action::pull}) {
    for (const std::string_view form : typed_forms(word_for(action_words, action).label))
      actions.push_back({form, action});
  }
  return data_element(
      "spellings",
      {{"details", details}, {"weights", typed_forms("keys.weight"_phrase)}, {"actions", actions}});
}

}  // namespace arkshift

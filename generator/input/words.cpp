#include "input/words.hpp"

#include <algorithm>

#include "input/text.hpp"

namespace arkshift {

bool Word::answers_to(std::string_view form) const {
  const auto matches = [&](std::string_view spelling) {
    return !spelling.empty() && key_form(spelling) == form;
  };
  if (matches(name) || matches(label.en) || matches(label.zh)) return true;
  const std::vector<std::string_view> others = split(aliases, '|');
  return std::any_of(others.begin(), others.end(), matches);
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

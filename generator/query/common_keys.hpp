#pragma once

#include "parse/scalars.hpp"
#include "query/entry_key.hpp"

// Builders for the keys that differ only in the member that they fill.
namespace arkshift {

template <class Kind, auto member>
EntryKey<Kind> id_key(Word word) {
  return {word,
          "The game's id.",
          {},
          [](Kind& entry, const Node& node) { (entry.*member).id = read_label(node); },
          [](const Kind& entry) { return value_of((entry.*member).id); }};
}

/// Read before the translations, so that one given beside it wins and an amended one does not.
template <class Kind, auto member>
EntryKey<Kind> name_key(Word word) {
  return {word,
          "The name in every language.",
          {},
          [](Kind& entry, const Node& node) {
            (entry.*member).common = read_text(node);
            (entry.*member).translations = {};
          },
          [](const Kind& entry) { return value_of(entry.*member); }};
}

template <class Kind, auto member, Language language>
EntryKey<Kind> translation_key(Word word) {
  return {word,
          "The name in one language.",
          {},
          [](Kind& entry, const Node& node) {
            (entry.*member).translation(language) = read_text(node);
          },
          [](const Kind& entry) { return value_of((entry.*member).translation(language)); }};
}

template <class Kind, auto member>
EntryKey<Kind> label_key(Word word, std::string_view help) {
  return {word,
          help,
          {},
          [](Kind& entry, const Node& node) { entry.*member = read_label(node); },
          [](const Kind& entry) { return value_of(entry.*member); }};
}

template <class Kind, auto member>
EntryKey<Kind> boolean_key(Word word, std::string_view help) {
  return {word,
          help,
          {ValueType::boolean},
          [](Kind& entry, const Node& node) { entry.*member = read_boolean(node); },
          [](const Kind& entry) { return Value(entry.*member); }};
}

/// For a member that is an optional enum.
template <class Kind, auto member, const auto& words>
EntryKey<Kind> optional_word_key(Word word, std::string_view help) {
  using Enum =
      typename std::remove_reference_t<decltype(std::declval<Kind&>().*member)>::value_type;
  return {word,
          help,
          {ValueType::word, words},
          [](Kind& entry, const Node& node) { entry.*member = read_enum<Enum>(node, words); },
          [](const Kind& entry) {
            return entry.*member ? value_of(words, *(entry.*member)) : Value();
          }};
}

/// `own` with the keys that every entry has around it.
template <class Kind, auto name>
std::vector<EntryKey<Kind>> with_common_keys(Phrase id_heading, Phrase name_heading,
                                             const std::vector<EntryKey<Kind>>& own) {
  Notes assumable;
  for (const EntryKey<Kind>& key : own) assumable |= key.notes();
  std::vector<EntryKey<Kind>> keys{
      id_key<Kind, name>({"id", id_heading}).identifying([](const Kind& entry) {
        return (entry.*name).key();
      }),
      name_key<Kind, name>({"name", name_heading}),
      translation_key<Kind, name, Language::en>({"name_en", "keys.name_en"_phrase}),
      translation_key<Kind, name, Language::zh>({"name_zh", "keys.name_zh"_phrase, "name_cn"}),
      translation_key<Kind, name, Language::ja>({"name_ja", "keys.name_ja"_phrase, "name_jp"}),
      translation_key<Kind, name, Language::ko>({"name_ko", "keys.name_ko"_phrase, "name_kr"}),
  };
  keys.insert(keys.end(), own.begin(), own.end());
  keys.push_back(label_key<Kind, &Entry::group>({"group", "keys.group"_phrase},
                                                "A label for tables to select."));
  keys.push_back({{"servers", "keys.servers"_phrase},
                  "The servers that have it: en, zh, ja, ko.",
                  {},
                  [](Kind& entry, const Node& node) { entry.servers = read_servers(node); },
                  [](const Kind& entry) { return value_of(entry.servers); }});
  keys.push_back({{"assumed", "keys.assumed"_phrase},
                  "The keys whose values no source confirms.",
                  {ValueType::notes, words_for(assumable)},
                  [](Kind& entry, const Node& node) {
                    entry.assumed = read_notes(node, keys_of<Kind>().back().domain.words);
                  },
                  [](const Kind& entry) { return value_of(entry.assumed); }});
  return keys;
}

}  // namespace arkshift

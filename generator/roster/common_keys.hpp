#pragma once

#include "input/scalars.hpp"
#include "roster/entry.hpp"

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

/// `own` with the keys that every entry has around it.
template <class Kind>
std::vector<EntryKey<Kind>> with_common_keys(Phrase id_heading, Phrase name_heading,
                                             const std::vector<EntryKey<Kind>>& own) {
  constexpr auto name = &Entry::name;
  std::vector<EntryKey<Kind>> keys{
      id_key<Kind, name>({"id", id_heading, "编号"}),
      name_key<Kind, name>({"name", name_heading, "名称|名字|干员名称|敌人名称"}),
      translation_key<Kind, name, Language::en>(
          {"name_en", {"English name", "英文名"}, "英文名称"}),
      translation_key<Kind, name, Language::zh>(
          {"name_zh", {"Chinese name", "中文名"}, "name_cn|中文名称"}),
      translation_key<Kind, name, Language::ja>(
          {"name_ja", {"Japanese name", "日文名"}, "name_jp"}),
      translation_key<Kind, name, Language::ko>({"name_ko", {"Korean name", "韩文名"}, "name_kr"}),
  };
  keys.insert(keys.end(), own.begin(), own.end());
  keys.push_back(label_key<Kind, &Entry::group>({"group", {"Group", "分组"}},
                                                "A label for tables to select."));
  keys.push_back({{"servers", {"Servers", "服务器"}},
                  "The servers that have it: en, zh, ja, ko.",
                  {},
                  [](Kind& entry, const Node& node) { entry.servers = read_servers(node); },
                  [](const Kind& entry) { return value_of(entry.servers); }});
  keys.push_back({{"assumed", {"Assumed", "假设"}},
                  "The keys whose values no source confirms.",
                  {ValueType::notes, words_for(Kind::assumable)},
                  [](Kind& entry, const Node& node) {
                    entry.assumed = read_notes(node, words_for(Kind::assumable));
                  },
                  [](const Kind& entry) { return value_of(entry.assumed); }});
  return keys;
}

}  // namespace arkshift

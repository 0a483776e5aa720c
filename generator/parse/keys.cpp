#include "parse/keys.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "parse/scalars.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

/// As in `name: Crab，flying：yes`, which is one name to YAML.
bool swallows_a_key(const Node& value, Vocabulary keys) {
  if (!contains(value.text, "，") || !value.place.source) return false;
  if (contains("\"'|>", value.place.source->text.substr(value.place.offset, 1))) return false;
  const std::string text = replace_all(replace_all(value.text, "，", "\n"), "：", ":");
  const std::vector<std::string_view> parts = split(text, '\n');
  return std::any_of(parts.begin() + 1, parts.end(), [&](std::string_view part) {
    return contains(part, ":") && find_word(keys, part.substr(0, part.find(':'))) != nullptr;
  });
}

}  // namespace

std::vector<const Node*> match_keys(const Node& map, Vocabulary keys, std::string_view what,
                                    Diagnostics& diagnostics) {
  if (!map.is_map()) {
    throw Error(map.place, message("mistakes.not_a_map"_phrase, what, punctuation_hint(map.text)));
  }
  std::vector<const Node*> values(keys.size());
  for (std::size_t i = 0; i < map.keys.size(); ++i) {
    const Node& key = map.keys[i];
    const Word* word = find_word(keys, key.text);
    if (word == nullptr) {
      const std::string hint = contains(key.text, ":") ? message("mistakes.colon_hint"_phrase)
                                                       : hint_for(key.text, names_in(keys));
      diagnostics.error(key.place,
                        message("mistakes.unknown_key"_phrase, quote(key.text), what, hint));
      continue;
    }
    const Node*& value = values[static_cast<std::size_t>(word - keys.data())];
    if (value != nullptr) {
      if (!key.is_merged)
        diagnostics.error(key.place, message("mistakes.duplicate_key"_phrase, quote(word->name)));
    } else if (swallows_a_key(map.items[i], keys)) {
      diagnostics.error(map.items[i].place, message("mistakes.swallowed_key"_phrase));
    } else if (map.items[i].kind == Node::Kind::empty) {
      diagnostics.error(key.place, message("mistakes.empty_key"_phrase, quote(key.text)));
    } else {
      value = &map.items[i];
    }
  }
  return values;
}

const Node& required_key(const Node& map, std::string_view key, std::string_view what) {
  if (const Node* value = map.find(key)) return *value;
  throw Error(map.place, message("mistakes.missing_key"_phrase, what, key));
}

}  // namespace arkshift

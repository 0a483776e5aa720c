#include "input/keys.hpp"

#include <fmt/format.h>

#include "input/scalars.hpp"
#include "input/text.hpp"

namespace arkshift {

std::vector<const Node*> match_keys(const Node& map, Vocabulary keys, std::string_view what,
                                    Diagnostics& diagnostics) {
  if (!map.is_map()) {
    throw Error(map.place, fmt::format("expected {} here, written as `key: value` pairs{}", what,
                                       punctuation_hint(map.text)));
  }
  std::vector<const Node*> values(keys.size());
  for (std::size_t i = 0; i < map.keys.size(); ++i) {
    const Node& key = map.keys[i];
    const Word* word = find_word(keys, key.text);
    if (word == nullptr) {
      const std::string hint = contains(key.text, ":") ? "; put a space after the colon"
                                                       : hint_for(key.text, names_in(keys));
      diagnostics.error(key.place,
                        fmt::format("unknown key {} in {}{}", quote(key.text), what, hint));
      continue;
    }
    const Node*& value = values[static_cast<std::size_t>(word - keys.data())];
    if (value != nullptr) {
      diagnostics.error(key.place, "duplicate key " + quote(word->name));
    } else if (map.items[i].kind == Node::Kind::empty) {
      diagnostics.error(key.place, quote(key.text) + " has no value");
    } else {
      value = &map.items[i];
    }
  }
  return values;
}

const Node& required_key(const Node& map, std::string_view key, std::string_view what) {
  if (const Node* value = map.find(key)) return *value;
  throw Error(map.place, fmt::format("{} needs `{}`", what, key));
}

}  // namespace arkshift

#include "roster/entry_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "input/text.hpp"

namespace arkshift {

template <class Kind>
Vocabulary EntryReader<Kind>::key_words() {
  static const std::vector<Word> words = [] {
    std::vector<Word> all;
    for (const EntryKey<Kind>& key : Kind::keys()) all.push_back(key.word);
    return all;
  }();
  return words;
}

template <class Kind>
const Node* EntryReader<Kind>::value_for(const Values& values, std::string_view key) {
  return values[static_cast<std::size_t>(find_word(key_words(), key) - key_words().data())];
}

template <class Kind>
bool EntryReader<Kind>::apply(const Values& values, Kind& entry, Diagnostics& diagnostics) {
  return diagnostics.attempt([&] {
    for (std::size_t i = 0; i < Kind::keys().size(); ++i) {
      if (values[i] == nullptr) continue;
      const EntryKey<Kind>& key = Kind::keys()[i];
      // A new value is no longer the assumed one, unless `assumed`, which is read last, says so.
      if (entry.assumed.any()) entry.assumed = entry.assumed.without(note_on_key(key.word.name));
      diagnostics.attempt([&] { key.read(entry, *values[i]); });
    }
    for (std::size_t i = 0; i < Kind::keys().size(); ++i) {
      const EntryKey<Kind>& key = Kind::keys()[i];
      if (values[i] != nullptr && key.domain.type != ValueType::text &&
          key.domain.type != ValueType::notes && is_empty(key.get(entry)) &&
          !diagnostics.has_errors()) {
        diagnostics.warn(values[i]->place, quote(key.word.name) + " has no effect on this action");
      }
    }
  });
}

template <class Kind>
std::optional<Kind> EntryReader<Kind>::read(const Values& values, const Place& place,
                                            Diagnostics& diagnostics) {
  Kind entry;
  entry.place = place;
  const bool sound = diagnostics.attempt([&] {
    if (apply(values, entry, diagnostics) && entry.name.empty()) {
      diagnostics.error(place, fmt::format("{} needs a `name` or an `id`", Kind::noun));
    }
    for (const std::string_view key : Kind::required_keys) {
      if (value_for(values, key) != nullptr) continue;
      diagnostics.error(place, fmt::format("{} needs `{}`", Kind::noun, key));
    }
  });
  return sound ? std::optional(std::move(entry)) : std::nullopt;
}

template <class Kind>
typename EntryReader<Kind>::Values EntryReader<Kind>::values_in(const Sheet& sheet,
                                                                const Sheet::Row& row) {
  Values values;
  values.reserve(key_words().size());
  for (const Word& key : key_words()) values.push_back(sheet.find_cell(row, key.name));
  return values;
}

template <class Kind>
std::vector<Kind> EntryReader<Kind>::read_roster(const Sheet& sheet, Diagnostics& diagnostics) {
  std::vector<Kind> entries;
  for (const std::string_view key : Kind::required_keys) sheet.require_columns({key});
  sheet.for_each_row([&](const Sheet::Row& row) {
    const Values values = values_in(sheet, row);
    const bool filled = diagnostics.attempt([&] {
      for (const std::string_view key : Kind::required_keys) sheet.cell(row, key);
    });
    if (!filled) {
      Kind unfinished;
      apply(values, unfinished, diagnostics);  // for the row's other faults
    } else if (std::optional<Kind> entry = read(values, row.place, diagnostics)) {
      entries.push_back(std::move(*entry));
    }
  });
  return entries;
}

template <class Kind>
void EntryReader<Kind>::check_identities(const std::vector<Kind>& entries,
                                         Diagnostics& diagnostics) {
  std::unordered_map<std::string, const Kind*> seen;
  for (const Kind& entry : entries) {
    const auto [earlier, is_new] = seen.emplace(entry.identity(), &entry);
    if (is_new) continue;
    diagnostics.error(entry.place,
                      fmt::format("duplicate {} {}: it is already listed at {}",
                                  entry.name.id.empty() ? "name" : "id", quote(entry.name.key()),
                                  earlier->second->place.where()));
  }
}

template class EntryReader<Operator>;
template class EntryReader<Enemy>;

}  // namespace arkshift

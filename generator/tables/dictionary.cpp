#include "tables/dictionary.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>

#include "tables/presenter.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

using SortKey = std::tuple<int, double, std::string>;

std::string text_of(const Value& value, Language language) {
  if (const auto* name = std::get_if<const Name*>(&value)) return (*name)->in(language);
  if (const auto* word = std::get_if<const Word*>(&value)) return std::string((*word)->name);
  if (const auto* notes = std::get_if<Notes>(&value)) return text_of(*notes);
  return join(texts_in(value), ";");
}

std::optional<double> place_among_numbers(const Value& value, const Field& field) {
  return field.domain.type == ValueType::word ? std::nullopt : sort_number_of(value);
}

SortKey sort_key(const Value& value, const Field& field, Language language) {
  if (is_empty(value)) return {2, 0, ""};
  if (const auto number = place_among_numbers(value, field))
    return {0, std::rint(*number * 1e9), ""};
  return {1, 0, sort_form(text_of(value, language))};
}

template <class Key>
std::vector<Dictionary::Id> ranks_by(const std::vector<Key>& keys) {
  std::vector<Dictionary::Id> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return keys[a] < keys[b]; });
  std::vector<Dictionary::Id> ranks(keys.size());
  for (std::size_t i = 1; i < order.size(); ++i) {
    ranks[order[i]] = ranks[order[i - 1]] + (keys[order[i - 1]] < keys[order[i]] ? 1 : 0);
  }
  return ranks;
}

}  // namespace

Dictionary::Id Dictionary::id_of(const Value& value) {
  if (!values_.empty() && SameValue()(values_[last_], value)) return last_;
  const auto [entry, is_new] = ids_.try_emplace(value, static_cast<Id>(values_.size()));
  if (is_new) values_.push_back(value);
  return last_ = entry->second;
}

std::vector<Dictionary::Id> Dictionary::sorted_ranks(Language language) const {
  std::vector<SortKey> keys;
  keys.reserve(values_.size());
  for (const Value& value : values_) keys.push_back(sort_key(value, *field_, language));
  return ranks_by(keys);
}

std::vector<Dictionary::Id> Dictionary::natural_ranks(const Selection& selection) const {
  if (field_->domain.is_numeric() || field_->domain.type == ValueType::boolean)
    return sorted_ranks(Language::en);

  // The order in which values were met is the config's, unless a filter hid an entry at first.
  constexpr std::size_t unlisted = std::numeric_limits<std::size_t>::max();
  std::vector<std::pair<std::size_t, std::size_t>> keys;
  keys.reserve(values_.size());
  for (std::size_t id = 0; id < values_.size(); ++id) keys.emplace_back(unlisted, id);
  const auto list_at = [&](std::size_t place, const Value& value) {
    const auto found = ids_.find(value);
    if (found != ids_.end()) keys[found->second].first = std::min(keys[found->second].first, place);
  };
  const auto follow = [&](const auto& items, auto member) {
    for (std::size_t i = 0; i < items.size(); ++i) {
      Case row;
      row.*member = items[i];
      list_at(i, field_->get(row));
    }
  };
  if (field_->origin == Origin::enemy) follow(selection.enemies, &Case::enemy);
  if (field_->origin == Origin::arena) follow(selection.arenas, &Case::arena);
  if (field_->name == "modifiers") {
    std::size_t place = 0;
    for (const Arena* arena : selection.arenas) {
      for (const Loadout& loadout : arena->geometry->loadouts) list_at(place++, &loadout);
    }
  }
  if (field_->name == "facing") {
    std::size_t place = 0;
    for (const Arena* arena : selection.arenas) {
      for (const Facing facing : arena->geometry->facings)
        list_at(place++, value_of(facing_words, facing));
    }
  }
  return ranks_by(keys);
}

bool sorts_before(const Value& a, const Value& b, const Field& field, Language language) {
  const auto left = place_among_numbers(a, field);
  const auto right = place_among_numbers(b, field);
  return left && right ? *left < *right
                       : sort_key(a, field, language) < sort_key(b, field, language);
}

}  // namespace arkshift

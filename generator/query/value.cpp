#include "query/value.hpp"

#include <cmath>

namespace arkshift {
namespace {

double in_billionths(double number) { return std::rint(number * 1e9) + 0.0; }

}  // namespace

std::optional<double> number_in(const Value& value) {
  if (const auto* measure = std::get_if<Measure>(&value)) return measure->value;
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return static_cast<double>(*integer);
  if (const auto* setting = std::get_if<Setting>(&value)) return setting->value;
  if (const auto* level = std::get_if<SkillLevel>(&value)) return level->rank;
  if (const auto* boolean = std::get_if<bool>(&value)) return *boolean ? 1 : 0;
  return std::nullopt;
}

std::vector<Value> elements_of(const Value& value) {
  std::vector<Value> elements;
  if (const auto* list = std::get_if<TextList>(&value)) {
    for (const std::string& text : **list) elements.push_back(value_of(text));
  } else if (const auto* notes = std::get_if<Notes>(&value)) {
    for (const Note note : notes->list()) elements.emplace_back(&word_for(note));
  } else if (const auto* loadout = std::get_if<const Loadout*>(&value)) {
    for (const Modifier* modifier : (*loadout)->modifiers)
      elements.push_back(value_of(modifier->name.id));
  } else if (!is_empty(value)) {
    elements.push_back(value);
  }
  return elements;
}

std::vector<std::string> texts_in(const Value& value) {
  if (const auto* text = std::get_if<std::string_view>(&value)) return {std::string(*text)};
  if (const auto* name = std::get_if<const Name*>(&value)) return (*name)->spellings();
  if (const auto* list = std::get_if<TextList>(&value)) return **list;
  const auto* loadout = std::get_if<const Loadout*>(&value);
  if (loadout == nullptr) return {};
  return (*loadout)->modifiers.empty() ? std::vector{std::string(no_modifiers)}
                                       : (*loadout)->names();
}

bool SameValue::operator()(const Value& a, const Value& b) const {
  if (a.index() != b.index()) return false;
  return std::visit(
      [&]<class Held>(const Held& left) {
        const Held& right = std::get<Held>(b);
        if constexpr (std::is_same_v<Held, Measure> || std::is_same_v<Held, Setting>) {
          return in_billionths(left.value) == in_billionths(right.value);
        } else if constexpr (std::is_same_v<Held, const Name*>) {
          return left->identity == right->identity;
        } else if constexpr (std::is_same_v<Held, TextList>) {
          return *left == *right;
        } else if constexpr (std::is_same_v<Held, const Loadout*>) {
          return left->modifiers == right->modifiers;
        } else {
          return left == right;
        }
      },
      a);
}

std::size_t ValueHash::operator()(const Value& value) const {
  if (const auto number = number_in(value)) return std::hash<double>()(in_billionths(*number));
  if (const auto* name = std::get_if<const Name*>(&value)) return (*name)->identity;
  if (const auto* word = std::get_if<const Word*>(&value)) return std::hash<const Word*>()(*word);
  if (const auto* notes = std::get_if<Notes>(&value)) return notes->bits();
  if (const auto* text = std::get_if<std::string_view>(&value)) {
    return std::hash<std::string_view>()(*text);
  }
  std::size_t hash = 0;
  for (const std::string& text : texts_in(value)) hash = hash * 31 + std::hash<std::string>()(text);
  return hash;
}

}  // namespace arkshift

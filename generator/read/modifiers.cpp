#include "read/modifiers.hpp"

#include <algorithm>
#include <set>

#include "parse/keys.hpp"
#include "parse/scalars.hpp"
#include "parse/sheet.hpp"
#include "query/entry_key.hpp"
#include "query/notes.hpp"
#include "query/value.hpp"
#include "text/text.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {
namespace {

constexpr Bounds modifier_bonus_bounds{-1000, 1000};
constexpr std::size_t most_modifiers_at_once = 100;  // keeps their sum within an int

void read_modifier_name(Modifier& modifier, const Node& node) {
  modifier.name.id = read_label(node);
  if (key_form(modifier.name.id) == no_modifiers ||
      modifier.name.id.find_first_of(",;") != std::string::npos) {
    throw Error(node.place, "a modifier cannot be called `none`, or have ',' or ';' in its name");
  }
}

const std::vector<Key<Modifier>>& modifier_keys() {
  const auto texts = [] { return Schema::one_or_many(Schema::text()); };
  static const std::vector<Key<Modifier>> keys{
      {"name", "What geometries and `explain --with` call it.", Schema::text(), read_modifier_name},
      {"name_en", "Its label in English.", Schema::text(),
       [](Modifier& modifier, const Node& node) {
         modifier.name.translation(Language::en) = read_text(node);
       }},
      {"name_zh", "Its label in Chinese.", Schema::text(),
       [](Modifier& modifier, const Node& node) {
         modifier.name.translation(Language::zh) = read_text(node);
       }},
      {"operators", "The ids of those who can have it. Default: anyone.", texts(),
       [](Modifier& modifier, const Node& node) { modifier.operators = read_labels(node); }},
      {"module", "An operator wears one module at a time.", Schema::boolean(),
       [](Modifier& modifier, const Node& node) { modifier.is_module = read_boolean(node); }},
      {"force_bonus", "Added to the force.", Schema::integer(),
       [](Modifier& modifier, const Node& node) {
         modifier.force_bonus = read_integer(node, modifier_bonus_bounds);
       }},
      {"weight_bonus", "Added to the weight.", Schema::integer(),
       [](Modifier& modifier, const Node& node) {
         modifier.weight_bonus = read_integer(node, modifier_bonus_bounds);
       }},
      {"beyond", "The force is only for a pull to the operator from further than this.",
       Schema::number(),
       [](Modifier& modifier, const Node& node) {
         modifier.beyond = read_number(node, {0, 1000});
       }},
      {"damage_per_tile", "Damage for each tile moved.", Schema::number(),
       [](Modifier& modifier, const Node& node) {
         modifier.damage.per_tile = read_number(node, {0, 1e9});
       }},
      {"damage_type", "The type of that damage. Default physical.",
       Schema::word(single_damage_type_words),
       [](Modifier& modifier, const Node& node) {
         modifier.damage.type = read_enum<DamageType>(node, single_damage_type_words);
       }},
      {"condition", "What must hold for it, as a footnote.",
       Schema::word(words_for(condition_notes)),
       [](Modifier& modifier, const Node& node) {
         modifier.condition = read_notes(node, words_for(condition_notes));
       }},
      {"given_by", "Operators whose skill or talent this is, so that `explain` can point here.",
       texts(),
       [](Modifier& modifier, const Node& node) { modifier.given_by = read_labels(node); }},
  };
  return keys;
}

/// `seen` has the names that the same list gave before.
void put_modifier(Modifier modifier, const Place& place, std::set<std::string>& seen,
                  std::vector<Modifier>& modifiers) {
  const std::string form = key_form(modifier.name.id);
  if (!seen.insert(form).second)
    throw Error(place, "two modifiers have the name " + quote(modifier.name.id));
  const auto earlier = std::find_if(modifiers.begin(), modifiers.end(), [&](const Modifier& each) {
    return key_form(each.name.id) == form;
  });
  (earlier != modifiers.end() ? *earlier : modifiers.emplace_back()) = std::move(modifier);
}

const Modifier& modifier_called(const Node& node, const std::vector<Modifier>& modifiers) {
  const std::string typed = read_label(node);
  const std::string form = key_form(typed);
  std::vector<std::string> names{std::string(no_modifiers)};
  const Modifier* by_label = nullptr;
  for (const Modifier& modifier : modifiers) {
    if (key_form(modifier.name.id) == form) return modifier;
    for (const std::string& label : modifier.name.translations) {
      if (!label.empty() && key_form(label) == form) by_label = &modifier;
    }
    names.push_back(modifier.name.id);
  }
  if (by_label != nullptr) return *by_label;
  throw Error(node.place,
              fmt::format("unknown modifier {}{}", quote(typed), hint_for(typed, names)));
}

Loadout read_loadout(const Node& node, const std::vector<Modifier>& modifiers) {
  Loadout loadout;
  for (const Node& item : read_list(node)) {
    if (key_form(read_label(item)) == no_modifiers) continue;
    const Modifier& modifier = modifier_called(item, modifiers);
    for (const Modifier* other : loadout.modifiers) {
      if (other == &modifier)
        throw Error(item.place, quote(modifier.name.id) + " is listed twice, but does not stack");
      if (other->is_module && modifier.is_module) {
        throw Error(item.place,
                    fmt::format("{} and {} are both modules, and an operator wears one at a time",
                                quote(other->name.id), quote(modifier.name.id)));
      }
    }
    if (loadout.modifiers.size() == most_modifiers_at_once)
      throw Error(item.place, "this list is too long");
    loadout.modifiers.push_back(&modifier);
  }
  return loadout;
}

}  // namespace

void read_modifier_file(const SourcePtr& source, std::vector<Modifier>& modifiers,
                        Diagnostics& diagnostics) {
  std::vector<Word> columns;
  for (const Key<Modifier>& key : modifier_keys()) columns.push_back({key.name, {}});
  const Sheet sheet(source, columns, diagnostics);
  sheet.require_columns({"name"});
  std::set<std::string> seen;
  sheet.for_each_row([&](const Sheet::Row& row) {
    sheet.cell(row, "name");
    Modifier modifier;
    for (const Key<Modifier>& key : modifier_keys()) {
      if (const Node* cell = sheet.find_cell(row, key.name)) key.read(modifier, *cell);
    }
    put_modifier(std::move(modifier), row.place, seen, modifiers);
  });
}

void read_modifier_list(const Node& list, std::vector<Modifier>& modifiers,
                        Diagnostics& diagnostics) {
  std::set<std::string> seen;
  for (const Node& item : list.one_or_many()) {
    diagnostics.attempt([&] {
      Modifier modifier;
      if (!read_keys(item, modifier_keys(), "a modifier", modifier, diagnostics)) return;
      required_key(item, "name", "a modifier");
      put_modifier(std::move(modifier), item.place, seen, modifiers);
    });
  }
}

Schema modifier_schema() { return Schema::object(properties_of(modifier_keys()), {"name"}); }

std::vector<Loadout> read_loadouts(const Node& node, const std::vector<Modifier>& modifiers) {
  std::vector<Loadout> loadouts;
  std::set<std::set<const Modifier*>> seen;
  for (const Node& item : read_some(node)) {
    const Loadout& loadout = loadouts.emplace_back(read_loadout(item, modifiers));
    if (!seen.emplace(loadout.modifiers.begin(), loadout.modifiers.end()).second)
      throw Error(item.place, "this alternative is listed twice");
  }
  return loadouts;
}

Schema loadouts_schema() { return Schema::one_or_many(Schema::one_or_many(Schema::text())); }

}  // namespace arkshift

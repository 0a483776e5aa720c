#include "publish/table_keys.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace arkshift {
namespace {

std::vector<std::string> words_in(std::string_view text) {
  const std::vector<std::string_view> words = split(text, ' ');
  return {words.begin(), words.end()};
}

bool is_one_of_fields(const Field& field, std::string_view names) {
  const std::vector<std::string> all = words_in(names);
  return std::count(all.begin(), all.end(), field.name) > 0;
}

/// Whether other labels of the row already settle this one, as a skill and a level do its force.
bool follows_from(const Field& field, const Fields& labels) {
  const bool names_skill = (includes(labels, "skill") || includes(labels, "skill_id")) &&
                           includes(labels, "skill_level");
  const bool names_enemy = includes(labels, "enemy") || includes(labels, "enemy_id");
  if (field.origin == Origin::skill) {
    return names_skill &&
           !is_one_of_fields(field, "operator_id operator skill_id skill part skill_level");
  }
  if (field.origin == Origin::enemy)
    return names_enemy && !is_one_of_fields(field, "enemy_id enemy enemy_level");
  return names_skill && names_enemy &&
         is_one_of_fields(field, "effective_level applied_direction formula_distance");
}

}  // namespace

std::vector<std::string> key_fields_of(const TableSpec& table) {
  if (!table.kind->key_fields.empty()) return words_in(table.kind->key_fields);
  const bool is_list = table.is_list();
  const Fields& labels = is_list ? table.fields : table.rows;
  std::vector<std::string> keys;
  for (const Field* field : labels) {
    if (table.ids) {
      for (const Field* id : ids_behind(*field)) {
        if (!includes(labels, id->name)) keys.push_back(id->name);
      }
    }
    const bool is_figure = is_list && field->origin == Origin::result;
    if (!is_figure && !follows_from(*field, labels)) keys.push_back(field->name);
  }
  return keys;
}

}  // namespace arkshift

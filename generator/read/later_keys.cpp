#include "read/later_keys.hpp"

#include <algorithm>

#include "read/game_tables.hpp"

namespace arkshift {

Sheet::LaterKeys later_skill_key_groups() {
  Sheet::LaterKeys groups;
  for (const std::string_view key : later_skill_keys) groups.push_back({key});
  return groups;
}

void add_later_keys(const Sheet& sheet, std::vector<Listed<Skill>>& skills) {
  const auto is_there = [&](std::string_view key) { return sheet.column_of(key).has_value(); };
  if (!is_there("servers") ||
      std::all_of(later_skill_keys.begin(), later_skill_keys.end(), is_there))
    return;
  std::vector<Word> columns{{"skill_id", {}}};
  for (const std::string_view key : later_skill_keys) {
    if (!is_there(key)) columns.push_back({key, {}});
  }
  Diagnostics unused_columns;
  const InputFolder builtin = InputFolder::builtin().subfolder(builtin_gamedata_folder);
  const Sheet catalogue(builtin.read(skill_catalogue_file, unused_columns), columns,
                        unused_columns);
  catalogue.for_each_row([&](const Sheet::Row& line) {
    for (const EntryKey<Skill>& key : keys_of<Skill>()) {
      const Node* cell = catalogue.find_cell(line, key.word.name);
      if (cell == nullptr || key.word.name == "skill_id") continue;
      for (Skill& skill : skills) {
        if (skill.name.id == catalogue.cell(line, "skill_id").text) key.read(skill, *cell);
      }
    }
  });
}

}  // namespace arkshift

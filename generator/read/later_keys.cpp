#include "read/later_keys.hpp"

#include <algorithm>

#include "read/game_tables.hpp"

namespace arkshift {

template <>
Sheet::LaterKeys later_keys_of<Skill>() {
  Sheet::LaterKeys groups;
  for (const std::string_view key : later_shift_keys) groups.push_back({key});
  // People head their notes with words like these, so each counts only with its group.
  groups.push_back({"class", "branch", "rarity"});
  groups.push_back({"activation", "recharge_seconds"});
  for (const std::string_view key :
       {"trap_radius", "trap_delay", "lasts", "needs_luck", "needs_summoner", "block_count",
        "summoner_id", "summoner_en", "summoner_zh", "summoner_ja", "summoner_ko", "also_called"})
    groups.push_back({key});
  return groups;
}

template <>
Sheet::LaterKeys later_keys_of<Enemy>() {
  return {{"move_speed"}, {"invisible"}, {"block_needed"}, {"play_caveat"}};
}

void add_later_keys(const Sheet& sheet, std::vector<Listed<Skill>>& skills) {
  const auto is_there = [&](std::string_view key) { return sheet.column_of(key).has_value(); };
  if (!is_there("servers") ||
      std::all_of(later_shift_keys.begin(), later_shift_keys.end(), is_there))
    return;
  std::vector<Word> columns{{"skill_id", {}}, {"part", {}}};
  for (const std::string_view key : later_shift_keys) {
    if (!is_there(key)) columns.push_back({key, {}});
  }
  Diagnostics unused_columns;
  const InputFolder builtin = builtin_gamedata();
  const Sheet catalogue(builtin.read(skill_catalogue_file, unused_columns), columns,
                        unused_columns);
  catalogue.for_each_row([&](const Sheet::Row& line) {
    const Node* part = catalogue.find_cell(line, "part");
    for (const EntryKey<Skill>& key : keys_of<Skill>()) {
      const Node* cell = catalogue.find_cell(line, key.word.name);
      if (cell == nullptr || key.identity != nullptr) continue;
      for (Skill& skill : skills) {
        if (skill.name.id == catalogue.cell(line, "skill_id").text &&
            (part == nullptr || skill.part == part->text))
          key.read(skill, *cell);
      }
    }
  });
}

}  // namespace arkshift

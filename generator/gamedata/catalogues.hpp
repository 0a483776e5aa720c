#pragma once

#include "gamedata/roster_file.hpp"

namespace arkshift {

/// What dumps do not say. Each is built in; lines of a copy in the folder win, id by id.
struct Catalogues {
  /// By skill id, a line for each part of the skill.
  std::map<std::string, std::vector<RosterRow>> skills;
  std::map<std::string, RosterRow> enemies;
  std::map<std::string, std::string> stage_codes;  // by level id

  std::set<std::string> builtin_enemy_ids;

  static Catalogues load(const InputFolder& folder, Diagnostics& diagnostics);

  /// The skill catalogue's columns, in its order.
  static const std::vector<std::string>& skill_columns();
};

inline constexpr std::string_view ignored_action = "ignore";

}  // namespace arkshift

#pragma once

#include <set>

#include "core/model/stage.hpp"
#include "parse/json.hpp"

// What a level's runes and placed devices do in each mode.
namespace arkshift {

/// Which enemies one mode sends.
struct ModeRules {
  std::map<std::string, std::string> replacements;
  std::set<std::string> enabled_groups;
  std::set<std::string> absent_groups;  // a rune turns them off here, or on only elsewhere

  bool allows(const Json& action) const;
  /// Whether it is in a hidden group that no rune turns on.
  bool is_optional(const Json& action) const;
  std::string sent_for(const std::string& enemy_id) const;
};

ModeRules read_mode_rules(const Json& level, bool challenge);

/// Nothing for what neither mode has.
std::optional<StageMode> mode_having(bool in_normal, bool in_challenge);

/// Adds the weight bonuses, bans, devices and fixed squad to a stage that has its tiles.
void read_level_rules(const Json& level, Stage& stage);

}  // namespace arkshift

#pragma once

#include "read/entry_reader.hpp"

namespace arkshift {

/// The keys of a skill that the first release's imports did not write.
inline constexpr std::array<std::string_view, 3> later_skill_keys{"talent_bonus", "damage_per_tile",
                                                                  "damage_type"};

/// Each is a group of its own.
Sheet::LaterKeys later_skill_key_groups();

template <class Kind>
Sheet roster_sheet(SourcePtr source, Diagnostics& diagnostics) {
  return {std::move(source), EntryReader<Kind>::key_words(), diagnostics,
          std::is_same_v<Kind, Skill> ? later_skill_key_groups() : Sheet::LaterKeys()};
}

/// If an import wrote this roster, its skills take the columns that it lacks from the built-in
/// catalogue. Without its talent, Weedy's cannon would be a level too weak.
void add_later_keys(const Sheet& sheet, std::vector<Listed<Skill>>& skills);
inline void add_later_keys(const Sheet& /*sheet*/, std::vector<Listed<Enemy>>& /*enemies*/) {}

}  // namespace arkshift

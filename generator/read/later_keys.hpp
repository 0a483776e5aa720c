#pragma once

#include "read/entry_reader.hpp"

namespace arkshift {

/// The keys that a release lacked, so that a stored roster may have notes under such a heading.
template <class Kind>
Sheet::LaterKeys later_keys_of();
template <>
Sheet::LaterKeys later_keys_of<Skill>();
template <>
Sheet::LaterKeys later_keys_of<Enemy>();

template <class Kind>
Sheet roster_sheet(SourcePtr source, Diagnostics& diagnostics) {
  return {std::move(source), EntryReader<Kind>::key_words(), diagnostics, later_keys_of<Kind>()};
}

/// The keys that change a distance, and that an earlier release's imports did not write.
inline constexpr std::array<std::string_view, 4> later_shift_keys{"talent_bonus", "damage_per_tile",
                                                                  "damage_type", "timed_pull"};

/// If an import wrote this roster, its skills take those that it lacks from the built-in
/// catalogue. Without its talent, Weedy's cannon would be a level too weak.
void add_later_keys(const Sheet& sheet, std::vector<Listed<Skill>>& skills);
inline void add_later_keys(const Sheet& /*sheet*/, std::vector<Listed<Enemy>>& /*enemies*/) {}

}  // namespace arkshift

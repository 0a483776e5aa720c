#pragma once

#include <array>
#include <optional>

#include "physics/scene.hpp"
#include "roster/entry.hpp"
#include "roster/vocabulary.hpp"

namespace arkshift {

/// One skill of one operator, at one level.
struct Operator : Entry {
  Name skill;
  std::string part;  // of a skill that shifts in two ways
  std::optional<int> slot;
  std::optional<SkillLevel> skill_level;
  Force force;
  Shift shift;
  std::string bonus_tag;
  std::optional<Deploy> deploy;
  std::string range;  // an id in the range table; `none`; or empty if unknown

  static constexpr std::string_view noun = "an operator";
  static constexpr std::string_view no_range = "none";
  static constexpr Notes assumable = operator_notes;
  static constexpr std::array<std::string_view, 2> required_keys{"action", "force"};
  static constexpr std::array<std::string_view, 4> identity_keys{"id", "skill_id", "part",
                                                                 "skill_level"};
  static const std::vector<EntryKey<Operator>>& keys();

  /// Texts that are equal for rows of one skill, and for one row.
  std::string skill_identity() const;
  std::string identity() const { return identity_at(skill_level); }
  std::string identity_at(std::optional<SkillLevel> level) const;

  /// "Weedy, Liquid Nitrogen Cannon, M3".
  std::string describe(Language language) const;
};

}  // namespace arkshift

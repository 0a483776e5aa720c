#pragma once

#include <compare>
#include <optional>
#include <string>

#include "input/node.hpp"
#include "input/words.hpp"

namespace arkshift {

/// Levels 1 to 7, then the masteries M1 to M3.
struct SkillLevel {
  static constexpr int last_plain = 7;
  static constexpr int highest = 10;

  int rank = 1;

  /// "7" or "M3".
  std::string text() const;
  /// "Lv7" or "M3"; "7级" or "专三".
  std::string label(Language language) const;

  friend auto operator<=>(SkillLevel, SkillLevel) = default;
};

/// Neighbouring levels. "Lv4–6" cannot be taken for a date, as "4-6" can.
struct LevelRange {
  SkillLevel first;
  SkillLevel last;

  std::string label(Language language) const;
};

std::optional<SkillLevel> parse_skill_level(std::string_view text);
std::optional<LevelRange> parse_level_range(std::string_view text);
SkillLevel read_skill_level(const Node& node);

}  // namespace arkshift

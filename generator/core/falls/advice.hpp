#pragma once

#include "core/falls/setups.hpp"

namespace arkshift {

/// How a skill drops one enemy. A stronger hit can miss a pit that a weaker one finds, so every
/// level is tried. These three are the skill at the lowest level at which...
struct EnemyAdvice {
  const Skill* lowest = nullptr;    // ...it falls at all;
  const Skill* reliable = nullptr;  // ...some spot is sure or timed; null if none is;
  const Skill* counted = nullptr;   // ...some setup counts it; null if none does.
  Drop best;                        // at the first of these levels
  std::size_t spots = 0;            // likewise
};

/// What one skill does on a stage, with one alternative of modifiers.
struct SkillAdvice {
  const Loadout* loadout = nullptr;
  std::vector<EnemyAdvice> enemies;  // those that can fall, at any level
  /// Its best setup up to the level asked for, and after it those that drop as many as surely. Each
  /// is at the lowest level that drops as many from its spot. Empty if it counts nobody.
  std::vector<Setup> setups;
  std::optional<int> line;  // of the summary, from 1; that line has the first of `setups`
};

/// `levels` are all of the skill's that the player has, the lowest first.
SkillAdvice advise_on_skill(FallSearch& search, const SkillLevels& levels,
                            std::span<const Enemy* const> enemies, const Loadout& loadout,
                            SkillLevel highest);

/// All that we have to say of a stage.
struct StageAdvice {
  const Arena* arena = nullptr;
  SkillLevel highest;
  std::vector<const Enemy*> enemies;  // all that were asked about
  std::vector<SkillAdvice> skills;    // those that can drop someone, in the order asked

  /// The summary: at most five lines, for the geometry's first alternative of modifiers. The setups
  /// of a line drop the same from the same spot in the same way, the lowest rarity first.
  std::vector<std::vector<const Setup*>> lines() const;
  /// The best setups of the skills on no line, with equal ones together, the best first.
  std::vector<std::vector<const Setup*>> other_lines() const;

  /// Whether some skill can make it fall, at any level and however unreliably.
  bool can_drop(const Enemy& enemy) const;
};

StageAdvice advise_on_stage(FallSearch& search, const std::vector<SkillLevels>& skills,
                            std::vector<const Enemy*> enemies, SkillLevel highest);

}  // namespace arkshift

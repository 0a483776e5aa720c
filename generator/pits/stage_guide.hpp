#pragma once

#include "core/falls/drops.hpp"
#include "pits/stage_sweep.hpp"

namespace arkshift {

struct EnemyDrop : Drop {
  const Enemy* enemy = nullptr;
};

/// Whom one skill drops with one alternative of modifiers. Never nobody.
struct SkillGuide {
  const Loadout* loadout = nullptr;
  std::vector<EnemyDrop> drops;
};

struct StageGuide {
  const Arena* arena = nullptr;
  std::vector<const Enemy*> enemies;  // the stage's
  std::vector<SkillGuide> skills;     // in the config's order
};

StageGuide guide_stage(const Selection& selection, const std::vector<SkillLevels>& skills,
                       DropSearch& search);

}  // namespace arkshift

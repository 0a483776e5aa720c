#pragma once

#include "pits/stage_guide.hpp"

namespace arkshift {

/// One line of a stage's section: the enemies that a skill drops at one level from one spot.
struct Advice {
  const Skill* skill = nullptr;  // at that level
  const Loadout* loadout = nullptr;
  Spot spot;
  std::vector<const Enemy*> enemies;
  bool needs_timing = false;
  std::optional<Vec2> moment;  // a point from which they all fall, if there is one
  Notes notes;
};

/// For each skill its lines, from as few spots as will do. The skills that drop the most are first.
std::vector<std::vector<Advice>> advice_for(const StageGuide& guide);

}  // namespace arkshift

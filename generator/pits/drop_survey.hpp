#pragma once

#include <vector>

#include "pits/stage_sweep.hpp"
#include "sweep/selection.hpp"

namespace arkshift {

/// The spots on one map from which a skill does equally well at dropping enemies.
struct Drops {
  const Skill* skill = nullptr;  // at the lowest level that drops `heaviest`
  Weight heaviest;
  bool has_no_heaviest = false;  // the config's forces move any weight
  std::vector<Spot> spots;
  std::vector<Vec2> targets;          // where the heaviest may stand
  std::vector<const Enemy*> enemies;  // those of the stage that fall, at that level
  Notes notes;
};

/// Tries each selected skill from each spot of one arena, at each level and weight. The result
/// is in the order of the skills, and for each skill the heaviest weight first.
std::vector<Drops> survey_drops(const Selection& selection, const std::vector<SkillLevels>& skills,
                                FallSearch& search);

}  // namespace arkshift

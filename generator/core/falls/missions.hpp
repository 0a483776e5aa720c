#pragma once

#include "core/falls/advice.hpp"
#include "core/model/mission.hpp"

namespace arkshift {

/// The cheapest way to do a mission, or why we have none.
struct MissionAdvice {
  enum class Status {
    done,
    unknown_stage,  // we have no such stage with a pit and routes
    unknown_enemy,  // it is not among the stage's enemies that have a weight
    no_skill,       // none of the operator's is covered
    no_fall,        // see `reason`
    by_chance,      // `drop` is the best that we have
    too_few,        // likewise
  };

  Status status = Status::unknown_stage;
  NoFallReason reason = NoFallReason::no_pit_on_the_way;
  const Enemy* enemy = nullptr;
  const Skill* skill = nullptr;  // at the level of `drop`, if there is one
  const Loadout* loadout = nullptr;
  std::optional<Drop> drop = {};
};

/// The search must be of the mission's stage. Cheaper is: the earlier of the geometry's
/// alternatives of modifiers, no need, no mastery, the lower rarity, and the lower level. No module
/// is worn for a module's mission.
MissionAdvice advise_on_mission(FallSearch& search, const std::vector<SkillLevels>& skills,
                                const Mission& mission);

}  // namespace arkshift

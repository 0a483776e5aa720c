#include "pits/stage_guide.hpp"

namespace arkshift {

StageGuide guide_stage(const Selection& selection, const std::vector<SkillLevels>& skills,
                       DropSearch& search) {
  const Arena& arena = search.arena();
  StageGuide guide{&arena, selected_residents(selection, arena), {}};

  std::vector<const Enemy*> walkers = guide.enemies;
  std::erase_if(walkers,
                [&](const Enemy* enemy) { return why_no_fall(arena, *enemy).has_value(); });

  for (const SkillLevels& levels : skills) {
    for (const Loadout& loadout : arena.geometry->loadouts) {
      if (!loadout.is_open_to(*levels.front())) continue;
      SkillGuide found{&loadout, {}};
      for (const Enemy* enemy : walkers) {
        if (std::optional<Drop> drop = lowest_drop(search, levels, *enemy, loadout))
          found.drops.push_back({std::move(*drop), enemy});
        check_frames(search, *selection.plan, *levels.front(), *enemy);
      }
      if (!found.drops.empty()) guide.skills.push_back(std::move(found));
    }
  }
  return guide;
}

}  // namespace arkshift

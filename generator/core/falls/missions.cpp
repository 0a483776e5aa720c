#include "core/falls/missions.hpp"

#include <algorithm>

namespace arkshift {
namespace {

MissionAdvice::Status status_of(const Drop& drop, const Mission& mission) {
  using Status = MissionAdvice::Status;
  return !drop.verdict.is_reliable()    ? Status::by_chance
         : drop.dropped < mission.falls ? Status::too_few
                                        : Status::done;
}

auto cost_of(const MissionAdvice& advice, const Mission& mission) {
  const Skill& skill = *advice.skill;
  const Drop& drop = *advice.drop;
  return std::tuple(!drop.verdict.is_reliable(), -std::min(drop.dropped, mission.falls),
                    advice.loadout, drop.verdict.needs.any(),
                    skill.level > SkillLevel{SkillLevel::last_plain}, skill.rarity.value_or(0),
                    drop.verdict.certainty(), skill.level.value_or(SkillLevel{}), -drop.dropped,
                    drop.verdict.difficulty());
}

bool may_use(const Loadout& loadout, const Skill& skill, const Mission& mission) {
  const auto is_module = [](const Modifier* modifier) { return modifier->is_module; };
  return loadout.is_open_to(skill) &&
         (mission.operator_id.empty() ||
          std::none_of(loadout.modifiers.begin(), loadout.modifiers.end(), is_module));
}

}  // namespace

MissionAdvice advise_on_mission(FallSearch& search, const std::vector<SkillLevels>& skills,
                                const Mission& mission) {
  using Status = MissionAdvice::Status;
  const Arena& arena = search.arena();
  const auto resident =
      std::find_if(arena.residents.begin(), arena.residents.end(),
                   [&](const auto& each) { return each.first->name.id == mission.enemy_id; });
  if (resident == arena.residents.end()) return {Status::unknown_enemy};
  const Enemy& enemy = *resident->first;

  MissionAdvice best{Status::no_skill, NoFallReason::no_range, &enemy};
  const auto try_out = [&](const Skill& skill, const Loadout& loadout) {
    for (Drop& drop : drops_of(search, skill, enemy, loadout)) {
      MissionAdvice found{status_of(drop, mission), best.reason, &enemy, &skill, &loadout,
                          std::move(drop)};
      if (!best.drop || cost_of(found, mission) < cost_of(best, mission)) best = std::move(found);
    }
    if (best.drop) return;
    best.status = Status::no_fall;
    best.reason = std::max(best.reason, why_no_fall(search, skill, enemy, loadout));
  };
  for (const SkillLevels& levels : skills) {
    if (!mission.operator_id.empty() && levels.front()->owner.id != mission.operator_id) continue;
    for (const Loadout& loadout : arena.geometry->loadouts) {
      for (const Skill* skill : distinct_levels(levels)) {
        if (may_use(loadout, *skill, mission)) try_out(*skill, loadout);
      }
    }
  }
  return best;
}

}  // namespace arkshift

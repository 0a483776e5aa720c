#include "site/browser/open_stage.hpp"

#include "core/falls/drops.hpp"

namespace arkshift {
namespace {

Geometry in_mode(Geometry geometry, bool is_challenge) {
  geometry.is_challenge = is_challenge;
  return geometry;
}

Arena under(const Geometry& geometry, Arena arena) {
  arena.geometry = &geometry;
  return arena;
}

}  // namespace

OpenStage::Trial::Trial(Geometry modified, const Arena& ground, Frame frame_limit)
    : geometry(std::move(modified)), arena(under(geometry, ground)), search(arena, frame_limit) {}

OpenStage::OpenStage(const PlannerModel& model, const PlayedStage& played, bool is_challenge)
    : model_(model),
      geometry_(in_mode(model.geometries[played.geometry], is_challenge)),
      arena_{&geometry_, &played.stage, &model.ranges,
             std::make_shared<Terrain>(played.stage.board.map), played.rules} {
  StageRoster roster;
  for (std::size_t i = 0; i < played.roster_rows.size(); ++i) {
    if (const auto row = played.roster_rows[i])
      roster[&played.stage.enemies[i]] = &model.enemies[*row];
  }
  arena_.find_residents(roster);
  arena_.find_routes();
  for (const auto& [enemy, source] : arena_.residents) {
    if (!why_no_fall(arena_, *enemy)) targets_.push_back(enemy);
  }
}

SkillLevels OpenStage::levels_of(std::size_t skill, int rank) const {
  const bool is_fixed = arena_.has_fixed_squad();
  SkillLevels levels;
  for (const Skill& each : model_.skills[skill]) {
    if (arena_.allows(each) && (is_fixed || each.level.value_or(SkillLevel{}).rank <= rank))
      levels.push_back(&each);
  }
  return levels;
}

OpenStage::Trial& OpenStage::with(std::vector<std::size_t> modifiers) {
  std::sort(modifiers.begin(), modifiers.end());
  Geometry modified = geometry_;
  modified.loadouts = {Loadout{}};
  for (const std::size_t place : modifiers)
    modified.loadouts.front().modifiers.push_back(&model_.modifiers[place]);
  return trials_.try_emplace(modifiers, std::move(modified), arena_, model_.frame_limit)
      .first->second;
}

bool OpenStage::is_endless() const {
  return std::any_of(trials_.begin(), trials_.end(),
                     [](const auto& trial) { return trial.second.search.failure().has_value(); });
}

}  // namespace arkshift

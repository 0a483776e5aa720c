#include "site/browser/open_stage.hpp"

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
  StageRoster cast;
  for (std::size_t i = 0; i < played.roster_rows.size(); ++i) {
    if (const auto enemy = played.roster_rows[i])
      cast[&played.stage.enemies[i]] = &model.enemies[*enemy];
  }
  arena_.find_residents(cast);
  arena_.find_routes();
}

OpenStage::Trial& OpenStage::with(const std::vector<const Modifier*>& modifiers) {
  Geometry played = geometry_;
  played.loadouts = {Loadout{modifiers}};
  return trials_.try_emplace(modifiers, std::move(played), arena_, model_.frame_limit)
      .first->second;
}

}  // namespace arkshift

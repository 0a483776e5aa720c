#include "site/browser/playfield.hpp"

namespace arkshift {
namespace {

Geometry geometry_of(const Setup& setup, bool is_challenge) {
  Geometry geometry;
  geometry.positions = setup.positions;
  geometry.is_deployable = setup.is_deployable;
  geometry.facings = setup.facings;
  geometry.aim = Geometry::Aim::route;
  geometry.force_bonuses = Series(setup.force_bonuses);
  geometry.weight_bonuses = Series(setup.weight_bonuses);
  geometry.assists = setup.assists;
  geometry.immune_from_frame = setup.immune_from_frame;
  geometry.only_stage_enemies = true;
  geometry.is_challenge = is_challenge;
  return geometry;
}

Arena under(const Geometry& geometry, Arena arena) {
  arena.geometry = &geometry;
  return arena;
}

}  // namespace

Playfield::Trial::Trial(Geometry played, const Arena& ground, Frame frame_limit)
    : geometry(std::move(played)), arena(under(geometry, ground)), search(arena, frame_limit) {}

Playfield::Playfield(const PlannerModel& model, const Venue& venue, bool is_challenge)
    : model_(model),
      geometry_(geometry_of(model.setups[venue.setup], is_challenge)),
      arena_{&geometry_, &venue.stage, &model.ranges,
             std::make_shared<Terrain>(venue.stage.board.map), venue.rules} {
  Cast cast;
  for (std::size_t i = 0; i < venue.cast.size(); ++i) {
    if (const auto enemy = venue.cast[i]) cast[&venue.stage.enemies[i]] = &model.enemies[*enemy];
  }
  arena_.find_residents(cast);
  arena_.find_routes();
}

Playfield::Trial& Playfield::with(const std::vector<const Modifier*>& modifiers) {
  Geometry played = geometry_;
  played.loadouts = {Loadout{modifiers}};
  return trials_.try_emplace(modifiers, std::move(played), arena_, model_.frame_limit)
      .first->second;
}

int Playfield::spawns_through(const Enemy& enemy, const std::vector<Vec2>& points) const {
  return arena_.routes->spawns_through(arena_.routes->traffic_of(enemy.name.id), points);
}

}  // namespace arkshift

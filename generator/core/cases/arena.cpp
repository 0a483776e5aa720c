#include "core/cases/arena.hpp"

#include <algorithm>

namespace arkshift {

void Arena::find_residents(const StageRoster& cast) {
  for (const StageEnemy& enemy : stage->enemies) {
    const auto found = cast.find(&enemy);
    if (found != cast.end() && holds_in(enemy.mode, geometry->is_challenge))
      residents.emplace(found->second, &enemy);
  }
}

void Arena::find_routes() {
  if (stage->waves)
    routes = std::make_shared<RouteMap>(*stage->waves, *terrain, geometry->is_challenge);
}

StageTerms Arena::terms_for(const Enemy& enemy) const {
  StageTerms terms{0, enemy.flying};
  if (stage == nullptr) return terms;
  terms.weight_bonus = stage->weight_bonus_for(enemy.name.id, geometry->is_challenge);
  if (const auto found = residents.find(&enemy); found != residents.end()) {
    const StageEnemy& resident = *found->second;
    if (resident.weight) terms.weight_bonus += resident.weight->value - enemy.weight.value;
    terms.flying = resident.flying.value_or(enemy.flying);
  }
  return terms;
}

std::optional<Obstacle> Arena::obstacle_at(Vec2 target) const {
  if (!terrain) return std::nullopt;
  if (!terrain->map().contains(tile_under(target))) return Obstacle::edge;
  if (terrain->is_blocked(target)) return Obstacle::wall;
  if (terrain->is_over_pit(target)) return Obstacle::pit;
  return std::nullopt;
}

bool Arena::has_pit() const {
  if (!terrain) return false;
  const std::vector<Tile>& tiles = terrain->map().tiles;
  return std::find(tiles.begin(), tiles.end(), Tile::pit) != tiles.end();
}

}  // namespace arkshift

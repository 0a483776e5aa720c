#include "site/browser/stage_reply.hpp"

#include "core/cases/assumptions.hpp"

namespace arkshift {
namespace {

/// Who can be deployed on a tile in this mode.
std::optional<Deploy> taker_of(const Arena& arena, TileIndex tile) {
  const Board& board = arena.stage->board;
  if (!arena.stage->can_deploy(Deploy::any, tile, arena.geometry->is_challenge))
    return std::nullopt;
  return board.buildable[board.map.offset_of(tile)];
}

void describe_tile(const Arena& arena, TileIndex tile, Reply& reply) {
  const TileMap& map = arena.stage->board.map;
  const Waves& waves = *arena.stage->waves;
  const auto effect = map.effects.find(tile);
  const auto is_among = [&](const std::vector<TileIndex>& tiles) {
    return static_cast<int>(std::count(tiles.begin(), tiles.end(), tile));
  };
  reply["at"].point(tile.centre());
  reply["kind"].number(static_cast<int>(map.at(tile)));
  reply["takes"].choice(taker_of(arena, tile));
  reply["notes"].notes(effect == map.effects.end() ? Notes{}
                                                   : notes_of_effects(bit_of(effect->second)));
  reply["bonus"].number(arena.force_bonus_at(tile.centre()));
  reply["isSpawn"].number(is_among(waves.spawn_tiles));
  reply["isGoal"].number(is_among(waves.goal_tiles));
}

void describe_enemy(const OpenStage& field, const Enemy& enemy, Reply& reply) {
  const Arena& arena = field.arena();
  const Traffic& traffic = arena.routes->traffic_of(enemy.name.id);
  const std::optional<NoFallReason> hindrance = why_no_fall(arena, enemy);
  reply["enemy"].number(field.number_of(enemy));
  reply["weight"].number((enemy.weight + arena.terms_for(enemy).weight_bonus).value);
  reply["spawns"].number(traffic.spawns);
  reply["hindrance"].choice(hindrance);
  const Notes in_doubt = hindrance == NoFallReason::flies
                             ? Notes{Note::flying}
                             : Notes{Note::weight, Note::body, Note::flying};
  reply["notes"].notes(enemy.caveat | (enemy.assumed & in_doubt));
  reply["routes"].list(traffic.routes, [&](const auto& route) { reply.number(route.first); });
}

}  // namespace

void describe_stage(const OpenStage& field, Reply& reply) {
  const Arena& arena = field.arena();
  const TileMap& map = arena.stage->board.map;
  std::size_t offset = 0;
  reply["width"].number(map.width);
  reply["height"].number(map.height);
  reply["hasDevices"].number(arena.stage->has_devices ? 1 : 0);
  reply["tiles"].list(map.tiles, [&](Tile) {
    reply.object([&] { describe_tile(arena, map.tile_at(offset++), reply); });
  });
  reply["fences"].list(map.fences, [&](const Fence& fence) {
    const Vec2 outward = unit_vector(fence.side) * 0.5;
    const Vec2 middle = fence.tile.centre() + outward;
    reply.points({middle + perpendicular(outward), middle - perpendicular(outward)});
  });
  reply["routes"].list(arena.routes->lines(), [&](const auto& line) {
    reply.object([&] {
      reply["route"].number(line.first);
      reply["stretches"].list(line.second, [&](const Stretch& stretch) { reply.points(stretch); });
    });
  });
  reply["enemies"].list(arena.residents, [&](const auto& resident) {
    reply.object([&] { describe_enemy(field, *resident.first, reply); });
  });
}

}  // namespace arkshift

#include "core/model/stage.hpp"

#include <algorithm>

namespace arkshift {

bool Board::can_deploy(Deploy deploy, TileIndex tile) const {
  const std::optional<Deploy> takes = buildable[map.offset_of(tile)];
  return takes && (deploy == Deploy::any || takes == Deploy::any || takes == deploy);
}

bool Stage::can_deploy(Deploy deploy, TileIndex tile, bool challenge) const {
  return board.can_deploy(deploy, tile) &&
         std::none_of(bans.begin(), bans.end(), [&](const StageBan& ban) {
           return ban.tile == tile && holds_in(ban.mode, challenge);
         });
}

bool Stage::is_pit_stage() const {
  const std::vector<Tile>& tiles = board.map.tiles;
  return std::count(tiles.begin(), tiles.end(), Tile::pit) > 0 &&
         name.id.find("sandbox") == std::string::npos;
}

int Stage::force_bonus_at(Vec2 position) const {
  const auto found = force_bonuses.find(tile_under(position));
  return found == force_bonuses.end() ? 0 : found->second;
}

int Stage::weight_bonus_for(const std::string& enemy_id, bool challenge) const {
  const auto names_enemy = [&](const std::vector<std::string>& ids) {
    return std::find(ids.begin(), ids.end(), enemy_id) != ids.end();
  };
  int total = 0;
  for (const StageWeightBonus& bonus : weight_bonuses) {
    if (holds_in(bonus.mode, challenge) && (bonus.only.empty() || names_enemy(bonus.only)) &&
        !names_enemy(bonus.except)) {
      total += bonus.add;
    }
  }
  return total;
}

}  // namespace arkshift

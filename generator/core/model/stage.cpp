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

std::vector<Device> Stage::devices_in(bool challenge) const {
  std::vector<Device> standing = devices;
  std::erase_if(standing, [&](const Device& device) { return !holds_in(device.mode, challenge); });
  return standing;
}

bool Stage::bans_class_of(const Skill& skill, bool challenge) const {
  return std::any_of(class_bans.begin(), class_bans.end(), [&](const ClassBan& ban) {
    return ban.banned == skill.operator_class && holds_in(ban.mode, challenge);
  });
}

const SquadMember* Stage::member_with(const Skill& skill) const {
  if (!squad) return nullptr;
  const auto found = std::find_if(squad->begin(), squad->end(), [&](const SquadMember& member) {
    return member.operator_id == skill.player().id && (!skill.slot || skill.slot == member.slot) &&
           (!skill.level || skill.level == member.level);
  });
  return found != squad->end() ? &*found : nullptr;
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

#include "roster/stage.hpp"

#include <algorithm>

namespace arkshift {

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
    const bool in_force = bonus.mode != (challenge ? StageMode::normal : StageMode::challenge);
    if (in_force && (bonus.only.empty() || names_enemy(bonus.only)) && !names_enemy(bonus.except)) {
      total += bonus.add;
    }
  }
  return total;
}

}  // namespace arkshift

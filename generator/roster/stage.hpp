#pragma once

#include <map>
#include <optional>

#include "physics/rules.hpp"
#include "roster/map_text.hpp"
#include "roster/name.hpp"

namespace arkshift {

struct StageEnemy {
  Name name;  // more than the id only where the roster had no row to name it
  int level = 0;
  std::optional<Weight> weight;  // in place of the roster's
  std::optional<bool> flying;
  bool is_inline = false;  // defined by the level, not by the enemy database
  std::string like;        // the enemy that an inline one is modelled on
};

enum class StageMode { normal, challenge, both };

struct StageWeightBonus {
  int add = 0;
  StageMode mode = StageMode::both;
  std::vector<std::string> only;  // enemy ids; empty for all
  std::vector<std::string> except;
};

/// One level file of the game.
struct Stage {
  Name name;  // the level id, and the stage code if there is one
  std::vector<std::string> servers;
  Board board;
  double move_multiplier = Rules().move_multiplier;
  std::map<TileIndex, int> force_bonuses;
  std::vector<StageWeightBonus> weight_bonuses;
  std::vector<StageEnemy> enemies;

  int force_bonus_at(Vec2 position) const;
  int weight_bonus_for(const std::string& enemy_id, bool challenge) const;
};

}  // namespace arkshift

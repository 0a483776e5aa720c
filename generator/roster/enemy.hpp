#pragma once

#include <array>

#include "physics/scene.hpp"
#include "roster/entry.hpp"
#include "roster/vocabulary.hpp"

namespace arkshift {

/// One enemy, at one of its levels.
struct Enemy : Entry {
  int level = 0;
  Weight weight;
  Body body = Body::movable;
  bool flying = false;
  const Word* rank = nullptr;
  std::vector<std::string> tags;
  bool hidden = false;
  Notes caveat;

  bool is_stand_in = false;    // for any enemy of its weight
  bool is_stage_only = false;  // defined by a stage, so only `only_stage_enemies` brings it in

  static constexpr std::string_view noun = "an enemy";
  static constexpr Notes assumable = enemy_notes;
  static constexpr std::array<std::string_view, 1> required_keys{"weight"};
  static constexpr std::array<std::string_view, 2> identity_keys{"id", "enemy_level"};
  static const std::vector<EntryKey<Enemy>>& keys();

  /// This enemy's traits at `new_weight`, named after that weight unless it has a name.
  Enemy stand_in(Weight new_weight) const;

  bool has_tag(const std::string& tag) const;
  std::string identity() const { return name.key() + '\0' + std::to_string(level); }
  std::string describe(Language language) const;
};

}  // namespace arkshift

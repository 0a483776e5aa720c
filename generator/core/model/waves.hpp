#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/physics/tile_map.hpp"

namespace arkshift {

enum class StageMode { normal, challenge, both };

/// Whether what a stage has in `mode` is there when it is played as a challenge, or not.
inline bool holds_in(StageMode mode, bool challenge) {
  return mode != (challenge ? StageMode::normal : StageMode::challenge);
}

struct Checkpoint {
  /// The last of a run of `patrol` leads back to the first, for ever. A wait does not end a run.
  enum class Kind { move, disappear, appear, patrol, wait };

  Kind kind = Kind::move;
  TileIndex tile;
  Vec2 offset;         // from the tile's centre, where a move ends
  double seconds = 0;  // of a wait
};

/// The way that a walker is sent.
struct Route {
  TileIndex start;
  std::vector<Checkpoint> checkpoints;
  TileIndex end;
  Vec2 spawn_offset = {};   // of the body from the way, for the whole walk
  double spawn_spread = 0;  // the larger side of the game's `spawnRandomRange`
};

/// So many of one enemy, sent along one route.
struct Spawn {
  std::string enemy_id;
  int count = 0;
  std::optional<std::size_t> route;  // none if it is not a walker's
  StageMode mode = StageMode::both;
  bool needs_trigger = false;  // a branch or an optional group sends it
  /// The spawns that share a group above 0 are alternatives: the game sends those of one `choice`.
  int random_group = 0;
  int choice = 0;
};

struct Waves {
  std::vector<bool> walkable;  // beside the map's tiles
  std::vector<TileIndex> spawn_tiles;
  std::vector<TileIndex> goal_tiles;
  std::vector<Route> routes;
  std::vector<Spawn> spawns;
};

}  // namespace arkshift

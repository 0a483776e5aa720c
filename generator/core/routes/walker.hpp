#pragma once

#include <map>

#include "core/model/waves.hpp"
#include "core/routes/headings.hpp"

namespace arkshift {

/// Where a walker's body is for one frame, or for all of a wait.
struct Footstep {
  Vec2 position;
  int frames = 1;
  bool has_appeared = false;  // it did not walk here
};

/// Steers walkers along routes across one map, as the client does; see docs/pits.md.
class Walker {
 public:
  static constexpr double frame_rate = 30;

  explicit Walker(const Walkways& ways) : ways_(ways) {}

  /// `move_speed` is the game's figure. A patrol is walked twice round. The result lasts until the
  /// next call.
  const std::vector<Footstep>& walk(const Route& route, double move_speed);

 private:
  void follow(const Checkpoint& checkpoint);
  void appear_at(TileIndex tile);
  void walk_to(TileIndex goal, Vec2 end);
  void step_toward(Vec2 aim);
  Vec2 avoidance() const;

  const Walkways& ways_;
  std::map<TileIndex, Headings> by_goal_;

  std::vector<Footstep> footsteps_;
  double speed_ = 0;  // tiles a second
  Vec2 body_offset_;
  Vec2 locator_;  // by which it navigates
  Vec2 velocity_;
  Vec2 avoidance_;
  int frame_ = 0;
  bool is_there_ = true;
};

}  // namespace arkshift

#pragma once

#include <optional>
#include <span>

#include "core/physics/rules.hpp"
#include "core/physics/vec2.hpp"

namespace arkshift {

class Terrain;

enum class Action { push, pull };
enum class Direction { directional, relative, inward, facing, fixed };
enum class Timing { projectile, effect };
enum class OnArrival { hold, release };
enum class Ease { linear, quad, cubic, quart, quint };
enum class Body { movable, fixed, immune };  // `fixed` is the game's static body

/// How a skill shifts, apart from its force.
struct Shift {
  Action action = Action::push;

  Direction direction = Direction::directional;
  Timing timing = Timing::projectile;
  int off_axis_penalty = 2;  // levels

  double pull_seconds = 1;
  double weak_pull_seconds = 0.5;
  double pull_offset = 0.5;  // tiles from the operator to the pull point
  double stop_radius_squared = Rules::stop_radius_squared;
  OnArrival on_arrival = OnArrival::hold;
  Ease ease = Ease::quart;
  bool is_timed_pull = false;  // never shortened, and the enemy stops dead at its end

  friend auto operator<=>(const Shift&, const Shift&) = default;
};

struct Hit {
  Shift shift;
  Force force;              // with the skill's own bonus against this enemy
  int placement_bonus = 0;  // from the geometry and the tile
  Vec2 position;            // the operator's
  Facing facing = Facing::right;
  Frame frame = 0;

  friend auto operator<=>(const Hit&, const Hit&) = default;
};

struct Target {
  Vec2 position;
  Weight weight;  // with its bonuses
  Body body = Body::movable;
  bool flying = false;
  std::optional<Frame> immune_from_frame;
  bool is_frozen = false;

  friend bool operator==(const Target&, const Target&) = default;
};

/// One enemy and everything that happens to it.
struct Scene {
  const Rules* rules = nullptr;
  const Terrain* terrain = nullptr;  // null on open ground
  Target target;
  std::span<const Hit> hits;  // in frame order; the result describes the first
};

}  // namespace arkshift

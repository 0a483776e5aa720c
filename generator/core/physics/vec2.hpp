#pragma once

#include <cmath>
#include <compare>

namespace arkshift {

/// A point or a vector, in tiles. x points right, y up, and tile centres lie on integers.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend auto operator<=>(Vec2, Vec2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator*(Vec2 v, double scale) { return {v.x * scale, v.y * scale}; }
constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double length_squared(Vec2 v) { return dot(v, v); }
inline double length(Vec2 v) { return std::sqrt(length_squared(v)); }

/// To the nearest of so many steps in a tile. Adding 0 turns -0 into 0.
inline Vec2 rounded(Vec2 v, double steps) {
  return {std::rint(v.x * steps) / steps + 0.0, std::rint(v.y * steps) / steps + 0.0};
}

/// A quarter turn anticlockwise.
constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }

enum class Facing { right, left, up, down };

constexpr Vec2 unit_vector(Facing facing) {
  switch (facing) {
    case Facing::left:
      return {-1, 0};
    case Facing::up:
      return {0, 1};
    case Facing::down:
      return {0, -1};
    case Facing::right:
      break;
  }
  return {1, 0};
}

/// Turns an offset given as (ahead, to the left) into map axes.
constexpr Vec2 to_map_axes(Vec2 offset, Facing facing) {
  const Vec2 ahead = unit_vector(facing);
  return ahead * offset.x + perpendicular(ahead) * offset.y;
}

/// Turns an offset in map axes into (ahead, to the left).
constexpr Vec2 to_facing_axes(Vec2 offset, Facing facing) {
  const Vec2 ahead = unit_vector(facing);
  return {dot(offset, ahead), dot(offset, perpendicular(ahead))};
}

}  // namespace arkshift

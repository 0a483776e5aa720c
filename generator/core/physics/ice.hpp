#pragma once

#include <algorithm>

#include "core/physics/terrain.hpp"

namespace arkshift {

inline constexpr unsigned ice_corner_bits = bit_of(TileEffect::ice_lt) |
                                            bit_of(TileEffect::ice_lb) |
                                            bit_of(TileEffect::ice_rb) | bit_of(TileEffect::ice_rt);
inline constexpr unsigned ice_bits = bit_of(TileEffect::ice) | ice_corner_bits;

/// The velocity after `seconds` on a corner of ice, which is the tile under the enemy and has the
/// effect `corner_bit`. It bends a slide around the tile's inner corner, its pivot.
inline Vec2 bend_on_corner(Motion motion, unsigned corner_bit, double seconds) {
  constexpr double inner_radius = 0.4;  // tiles from the pivot; nothing happens within it
  constexpr double full_pull_radius = 0.8;
  constexpr double outer_radius = 1;
  constexpr unsigned open_to_the_right = bit_of(TileEffect::ice_lt) | bit_of(TileEffect::ice_lb);
  constexpr unsigned open_to_the_top = bit_of(TileEffect::ice_lb) | bit_of(TileEffect::ice_rb);
  const Vec2 to_pivot{(corner_bit & open_to_the_right) != 0 ? 0.5 : -0.5,
                      (corner_bit & open_to_the_top) != 0 ? 0.5 : -0.5};
  const Vec2 offset = motion.position - (tile_under(motion.position).centre() + to_pivot);
  const double radius = length(offset);
  Vec2 velocity = motion.velocity;
  if (radius <= inner_radius) return velocity;
  if (radius > outer_radius)
    return {std::copysign(velocity.x, to_pivot.x), std::copysign(velocity.y, to_pivot.y)};

  const Vec2 outward = offset * (1 / radius);
  const double share = (radius - inner_radius) / (outer_radius - inner_radius);
  velocity = velocity - outward * (dot(velocity, outward) * share);
  if (velocity != Vec2{}) velocity = velocity * (length(motion.velocity) / length(velocity));
  const double around = dot(velocity, perpendicular(outward));
  const double pull = around * around / radius * std::min(1.0, radius / full_pull_radius);
  return velocity - outward * (pull * seconds);
}

}  // namespace arkshift

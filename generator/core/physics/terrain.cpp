#include "core/physics/terrain.hpp"

#include <algorithm>
#include <utility>

namespace arkshift {
namespace {

constexpr double clearance = Surface::clearance;
constexpr int most_contacts = 8;  // in one frame; more happen only when wedged
constexpr Vec2 half_tile{0.5, 0.5};

Box grown(Vec2 centre, Vec2 half_size) {
  return {centre - half_size, centre + half_size + Vec2{0, Rules::body_drop}};
}

Box fence_box(const Fence& fence) {
  const Vec2 side = unit_vector(fence.side);
  const double thin = Rules::fence_thickness / 2;
  return grown(fence.tile.centre() + side * 0.5, side.x != 0 ? Vec2{thin, 0.5} : Vec2{0.5, thin});
}

// Sides that another solid tile covers are left out, so a long wall has no seams to catch on.
template <class IsCovered>
void add_outline(const Box& box, IsCovered is_covered, std::vector<Surface>& surfaces) {
  const Vec2 centre = (box.low + box.high) * 0.5;
  const Vec2 half = (box.high - box.low) * 0.5;
  for (const double sign : {-1.0, 1.0}) {
    const double x = sign < 0 ? box.low.x : box.high.x;
    const double y = sign < 0 ? box.low.y : box.high.y;
    if (!is_covered(Vec2{0, sign})) {
      surfaces.push_back({{centre.x, y + sign * clearance}, {0, sign}, half.x});
    }
    if (is_covered(Vec2{sign, 0})) continue;
    surfaces.push_back({{x + sign * clearance, centre.y}, {sign, 0}, half.y});
    if (!is_covered(Vec2{0, -1})) surfaces.push_back({{x, box.low.y}, {sign, -1}, 0});
    if (!is_covered(Vec2{0, 1})) surfaces.push_back({{x, box.high.y}, {sign, 1}, 0});
  }
}

std::vector<Surface> surfaces_of(const TileMap& map) {
  std::vector<Surface> surfaces;
  for (int y = -1; y <= map.height; ++y) {
    for (int x = -1; x <= map.width; ++x) {
      const TileIndex tile{x, y};
      if (map.at(tile) != Tile::solid) continue;
      const auto is_covered = [&](Vec2 side) {
        return map.at(tile_under(tile.centre() + side)) == Tile::solid;
      };
      add_outline(grown(tile.centre(), half_tile), is_covered, surfaces);
    }
  }
  const auto is_never_covered = [](Vec2 /*side*/) { return false; };
  for (const Fence& fence : map.fences) add_outline(fence_box(fence), is_never_covered, surfaces);
  return surfaces;
}

/// The nearest point of a surface, to a thousandth of a tile, so that it can be printed and asked
/// for.
Vec2 nearest_on(const Surface& surface, Vec2 point) {
  constexpr double steps_per_tile = 1000;
  const Vec2 offset = point - surface.anchor;
  const Vec2 along = perpendicular(surface.outward);
  Vec2 nearest = along * std::clamp(dot(offset, along), -surface.half_length, surface.half_length);
  if (surface.is_corner()) {
    const bool is_outside = offset.x * surface.outward.x > 0 && offset.y * surface.outward.y > 0;
    const Vec2 radius = is_outside ? offset : surface.outward;
    nearest = radius * ((clearance + 1 / steps_per_tile) / length(radius));
  }
  return rounded(surface.anchor + nearest, steps_per_tile);
}

}  // namespace

Terrain::Terrain(TileMap map) : map_(std::move(map)), outline_(map_, surfaces_of(map_)) {
  for (const auto& [tile, effect] : map_.effects) {
    all_effect_bits_ |= bit_of(effect);
    effect_bits_.resize(map_.tiles.size());
    effect_bits_[map_.offset_of(tile)] = static_cast<std::uint8_t>(bit_of(effect));
  }
}

bool Terrain::is_blocked(Vec2 position) const {
  const auto overlaps = [&](const Box& box) {
    const Vec2 nearest{std::clamp(position.x, box.low.x, box.high.x),
                       std::clamp(position.y, box.low.y, box.high.y)};
    return length(position - nearest) < clearance - length_tolerance;
  };
  const TileIndex here = tile_under(position);
  if (!map_.contains(here)) return true;
  for (int y = here.y - 1; y <= here.y + 1; ++y) {
    for (int x = here.x - 1; x <= here.x + 1; ++x) {
      const TileIndex tile{x, y};
      if (map_.at(tile) == Tile::solid && overlaps(grown(tile.centre(), half_tile))) return true;
    }
  }
  return std::any_of(map_.fences.begin(), map_.fences.end(),
                     [&](const Fence& fence) { return overlaps(fence_box(fence)); });
}

std::optional<Vec2> Terrain::nearest_free(Vec2 position) const {
  if (!is_blocked(position)) return position;
  double least = 1;
  std::vector<const Surface*> near;
  for (const Surface& surface : outline_.surfaces()) {
    if (length_squared(nearest_on(surface, position) - position) < least) near.push_back(&surface);
  }
  // Where two walls meet, leaving one takes the point into the other.
  std::optional<Vec2> best;
  for (const Surface* first : near) {
    for (const Surface* second : near) {
      const Vec2 place = nearest_on(*second, nearest_on(*first, position));
      if (length_squared(place - position) >= least || is_blocked(place)) continue;
      least = length_squared(place - position);
      best = place;
    }
  }
  return best;
}

double Terrain::depth_at(Vec2 position) const {
  double least = Rules::most_margin * Rules::most_margin;
  for (const TileIndex side : neighbourhood) {
    const TileIndex tile = tile_under(position) + side;
    if (map_.at(tile) == Tile::ground) least = std::min(least, gap_squared(position, tile));
  }
  return std::sqrt(least);
}

Slide Terrain::slide_near_walls(Motion motion, double seconds, double wall_friction) const {
  Slide result;
  for (int contacts = 0; contacts < most_contacts; ++contacts) {
    const Vec2 step = motion.velocity * seconds;
    const bool is_clear = contacts > 0 && outline_.is_surely_clear(motion.position, step);
    const Contact first = is_clear ? Contact() : outline_.first_contact(motion.position, step);
    motion.position = motion.position + step * first.share;
    result.path_length += length(step) * first.share;
    if (first.share == 1) break;

    result.touched_wall = true;
    seconds *= 1 - first.share;
    motion.velocity = glance_off(motion.velocity, first.normal, wall_friction);
  }
  result.motion = motion;
  return result;
}

}  // namespace arkshift

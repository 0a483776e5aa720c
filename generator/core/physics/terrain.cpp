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

}  // namespace

Terrain::Terrain(TileMap map) : map_(std::move(map)), outline_(map_, surfaces_of(map_)) {
  for (const auto& [tile, effect] : map_.effects) {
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

#include "physics/terrain.hpp"

#include <algorithm>
#include <utility>

#include "physics/rules.hpp"

namespace arkshift {
namespace {

constexpr double clearance = Rules::body_radius + Rules::contact_skin;
constexpr double short_step = 0.3;       // tiles; more than a frame's travel under the game's rules
constexpr double rounding_depth = 1e-7;  // a point this far into a surface is still on it
constexpr double grazing = 1e-14;        // an approach this slight is rounding, not a contact
constexpr int most_contacts = 8;         // in one frame; more happen only when wedged
constexpr Vec2 half_tile{0.5, 0.5};

}  // namespace

Terrain::Box Terrain::grown(Vec2 centre, Vec2 half_size) {
  return {centre - half_size, centre + half_size + Vec2{0, Rules::body_drop}};
}

Terrain::Box Terrain::fence_box(const Fence& fence) {
  const Vec2 side = unit_vector(fence.side);
  const double thin = Rules::fence_thickness / 2;
  return grown(fence.tile.centre() + side * 0.5, side.x != 0 ? Vec2{thin, 0.5} : Vec2{0.5, thin});
}

// Sides that another solid tile covers are left out, so a long wall has no seams to catch on.
template <class IsCovered>
void Terrain::add_outline(const Box& box, IsCovered is_covered) {
  const Vec2 centre = (box.low + box.high) * 0.5;
  const Vec2 half = (box.high - box.low) * 0.5;
  for (const double sign : {-1.0, 1.0}) {
    const double x = sign < 0 ? box.low.x : box.high.x;
    const double y = sign < 0 ? box.low.y : box.high.y;
    if (!is_covered(Vec2{0, sign})) {
      surfaces_.push_back({{centre.x, y + sign * clearance}, {0, sign}, half.x});
    }
    if (is_covered(Vec2{sign, 0})) continue;
    surfaces_.push_back({{x + sign * clearance, centre.y}, {sign, 0}, half.y});
    if (!is_covered(Vec2{0, -1})) surfaces_.push_back({{x, box.low.y}, {}, 0});
    if (!is_covered(Vec2{0, 1})) surfaces_.push_back({{x, box.high.y}, {}, 0});
  }
}

Terrain::Terrain(TileMap map) : map_(std::move(map)) {
  for (int y = -1; y <= map_.height; ++y) {
    for (int x = -1; x <= map_.width; ++x) {
      const TileIndex tile{x, y};
      if (map_.at(tile) != Tile::solid) continue;
      add_outline(grown(tile.centre(), half_tile), [&](Vec2 side) {
        return map_.at(tile_under(tile.centre() + side)) == Tile::solid;
      });
    }
  }
  for (const Fence& fence : map_.fences) add_outline(fence_box(fence), [](Vec2) { return false; });
  index_surfaces();
}

void Terrain::index_surfaces() {
  std::vector<std::vector<Surface>> by_tile(map_.tiles.size());
  for (const Surface& surface : surfaces_) {
    const Vec2 extent =
        surface.normal == Vec2{}
            ? Vec2{clearance, clearance}
            : Vec2{std::abs(surface.normal.y), std::abs(surface.normal.x)} * surface.half_length;
    const Vec2 reach = extent + Vec2{1, 1} * (short_step + rounding_depth);
    const TileIndex low = tile_under(surface.anchor - reach);
    const TileIndex high = tile_under(surface.anchor + reach);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        if (map_.at({x, y}) != Tile::solid) by_tile[map_.offset_of({x, y})].push_back(surface);
      }
    }
  }
  nearby_start_.push_back(0);
  for (const auto& surfaces : by_tile) {
    nearby_.insert(nearby_.end(), surfaces.begin(), surfaces.end());
    nearby_start_.push_back(nearby_.size());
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

std::span<const Terrain::Surface> Terrain::surfaces_near(Vec2 from, Vec2 step) const {
  const TileIndex tile = tile_under(from);
  if (length_squared(step) > short_step * short_step || !map_.contains(tile)) return surfaces_;
  const std::size_t offset = map_.offset_of(tile);
  return {nearby_.data() + nearby_start_[offset], nearby_.data() + nearby_start_[offset + 1]};
}

inline void Terrain::meet(const Surface& surface, Vec2 from, Vec2 step, Contact& first) {
  const Vec2 offset = from - surface.anchor;
  if (surface.half_length > 0) {
    const double gap = dot(offset, surface.normal);
    const double approach = -dot(step, surface.normal);
    if (gap >= approach || approach <= 0 || gap < -rounding_depth) return;
    const double share = std::max(gap, 0.0) / approach;
    const double along = dot(offset + step * share, perpendicular(surface.normal));
    if (share < first.share && std::abs(along) <= surface.half_length + length_tolerance) {
      first = {share, surface.normal};
    }
    return;
  }
  const double approach = -dot(offset, step);
  const double gap = length_squared(offset) - clearance * clearance;
  const double discriminant = approach * approach - length_squared(step) * gap;
  if (discriminant <= 0 || approach <= grazing) return;
  const double share = std::max(gap, 0.0) / (approach + std::sqrt(discriminant));
  if (share < first.share) {
    const Vec2 radius = offset + step * share;
    first = {share, radius * (1 / length(radius))};
  }
}

Slide Terrain::slide(Motion motion, double seconds, double wall_friction) const {
  Slide result;
  for (int contacts = 0; contacts < most_contacts; ++contacts) {
    const Vec2 step = motion.velocity * seconds;
    Contact first;
    for (const Surface& surface : surfaces_near(motion.position, step)) {
      meet(surface, motion.position, step, first);
    }
    motion.position = motion.position + step * first.share;
    result.path_length += length(step) * first.share;
    if (first.share == 1) break;

    result.touched_wall = true;
    seconds *= 1 - first.share;
    const Vec2 tangent = perpendicular(first.normal);
    const double into = -dot(motion.velocity, first.normal);
    const double along = dot(motion.velocity, tangent);
    const double kept = std::max(0.0, std::abs(along) - wall_friction * into);
    motion.velocity = tangent * std::copysign(kept, along);
  }
  result.motion = motion;
  return result;
}

}  // namespace arkshift

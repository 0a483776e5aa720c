#include "core/cases/placements.hpp"

#include "core/physics/angle.hpp"

namespace arkshift {
namespace {

std::vector<Vec2> positions_for(const Arena& arena, const Reach& reach) {
  if (!arena.geometry->is_deployable) return arena.geometry->positions;
  std::vector<Vec2> positions;
  const TileMap& map = arena.stage->board.map;
  for (int x = 0; x < map.width; ++x) {
    for (int y = 0; y < map.height; ++y) {
      const TileIndex tile{x, y};
      if (arena.stage->can_deploy(reach.deploy.value_or(Deploy::any), tile,
                                  arena.geometry->is_challenge))
        positions.push_back(tile.centre());
    }
  }
  return positions;
}

/// Splits the last digit off a mixed-radix number. Most radixes are 1, and division is slow.
std::uint64_t take_digit(std::uint64_t& number, std::uint64_t radix) {
  if (radix == 1) return 0;
  const std::uint64_t digit = number % radix;
  number /= radix;
  return digit;
}

}  // namespace

Placements::Placements(const Arena& arena, const Reach& reach) : arena_(&arena) {
  const Geometry& geometry = *arena.geometry;
  for (const Loadout& loadout : geometry.loadouts) {
    if (loadout.is_open_to(reach)) loadouts_.push_back(&loadout);
  }
  variations_ =
      static_cast<std::uint64_t>(geometry.aim_count() * geometry.bonus_count()) * loadouts_.size();

  const std::vector<TileIndex>* range = range_of(reach, *arena.ranges);
  if (loadouts_.empty() || (geometry.aims_within_range() && range == nullptr)) return;
  for (const Vec2 position : positions_for(arena, reach)) {
    for (const Facing facing : geometry.facings) {
      const Site site{{position, facing}, arena.force_bonus_at(position)};
      if (geometry.aims_within_range()) {
        add_sites(site, *range);
      } else {
        sites_.push_back(site);
      }
    }
  }
}

void Placements::add_sites(Site site, const std::vector<TileIndex>& range) {
  for (const TileIndex tile : range) {
    site.target = tile_under(site.position).centre() + to_map_axes(tile.centre(), site.facing);
    if (tile == TileIndex{}) continue;
    if (arena_->geometry->aim == Geometry::Aim::range) {
      if (!arena_->terrain || arena_->terrain->is_open_at_centre(tile_under(site.target)))
        sites_.push_back(site);
      continue;
    }
    for (const RouteMap::PointId point : arena_->routes->points_on(tile_under(site.target))) {
      site.point = point;
      site.target = arena_->routes->points()[point];
      sites_.push_back(site);
    }
  }
}

Reach Placements::deciding_part(const Geometry& geometry, const Reach& reach) {
  Reach part;
  if (geometry.is_deployable) part.deploy = reach.deploy.value_or(Deploy::any);
  if (geometry.aims_within_range()) part.range = reach.range;
  if (std::any_of(geometry.loadouts.begin(), geometry.loadouts.end(),
                  [](const Loadout& loadout) { return !loadout.is_open_to({}); })) {
    part.own_modifiers = reach.own_modifiers;
  }
  return part;
}

double Placements::count() const {
  return static_cast<double>(sites_.size()) * static_cast<double>(variations_);
}

std::size_t Placements::points_in_range(std::uint64_t index,
                                        const RouteMap::Traffic& traffic) const {
  auto site = sites_.begin() + static_cast<std::ptrdiff_t>(index / variations_);
  const Spot spot = *site;
  while (site != sites_.begin() && *(site - 1) == spot) --site;
  std::size_t count = 0;
  for (; site != sites_.end() && *site == spot; ++site) count += traffic.has(site->point) ? 1 : 0;
  return count;
}

bool Placements::fill(std::uint64_t index, Placement& placement) const {
  const Geometry& geometry = *arena_->geometry;
  std::uint64_t variation = take_digit(index, variations_);
  const auto next_of = [&](const auto& values) {
    return values[take_digit(variation, values.size())];
  };

  move_to(sites_[index], placement);
  placement.loadout = next_of(loadouts_);
  placement.weight_bonus = static_cast<int>(next_of(geometry.weight_bonuses));
  placement.force_bonus = static_cast<int>(next_of(geometry.force_bonuses));
  if (geometry.aim == Geometry::Aim::targets) placement.target = geometry.targets[variation];
  if (geometry.aim != Geometry::Aim::distance_and_angle) return true;

  const double angle = next_of(geometry.angles);
  const double distance = geometry.start_distances[variation];
  placement.target =
      placement.position + to_map_axes(unit_vector(Degrees{angle}) * distance, placement.facing);
  placement.start_distance = distance;
  placement.angle = angle;
  return !geometry.is_deployable || !arena_->obstacle_at(placement.target);
}

std::optional<Placement> Placements::operator[](std::uint64_t index) const {
  // Copied from a blank and filled in place, since zeroing one and moving it out showed in
  // profiles.
  static constexpr Placement blank{};
  std::optional<Placement> placement(blank);
  if (!fill(index, *placement)) placement.reset();
  return placement;
}

}  // namespace arkshift

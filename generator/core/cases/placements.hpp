#pragma once

#include "core/cases/arena.hpp"

namespace arkshift {

/// An operator's tile and facing.
struct Spot {
  Vec2 position;
  Facing facing = Facing::right;

  friend auto operator<=>(const Spot&, const Spot&) = default;
};

/// One combination of a geometry's values.
struct Placement : Spot {
  Vec2 target;
  std::optional<double> start_distance;  // these two if the geometry gave them
  std::optional<double> angle;
  std::optional<RouteMap::PointId> point;  // with `target: route`; see Arena::passes()
  int force_bonus = 0;                     // the geometry's
  int tile_bonus = 0;
  int weight_bonus = 0;
  const Loadout* loadout = nullptr;
};

/// A skill's placements in one arena, nested as spot, target, force bonus, weight bonus and
/// modifiers. Nothing else enumerates them.
class Placements {
 public:
  Placements(const Arena& arena, const Reach& reach);

  /// `reach` without what this geometry ignores. Skills for which that is equal share placements.
  static Reach deciding_part(const Geometry& geometry, const Reach& reach);

  const Arena& arena() const { return *arena_; }

  /// In floating point, which a config cannot overflow. size() holds once this is within a limit.
  double count() const;
  std::uint64_t size() const { return sites_.size() * variations_; }

  /// Nothing where a distance meets a wall or a pit: `position: deployable` tries every tile, so
  /// that is no error.
  std::optional<Placement> operator[](std::uint64_t index) const;

  /// Calls `take(index, placement)` with each in turn, which is quicker than asking for each.
  template <class Take>
  void for_each(Take take) const {
    Placement placement;
    for (std::uint64_t index = 0; index < size(); ++index) {
      const bool is_like_last =
          index > 0 && variations_ == 1 && arena_->geometry->aims_within_range();
      if (is_like_last) move_to(sites_[index], placement);
      if (is_like_last || fill(index, placement)) take(index, placement);
    }
  }

  /// With `target: route`: how many of a walker's points are in range of that placement's spot.
  std::size_t points_in_range(std::uint64_t index, const RouteMap::Traffic& traffic) const;

 private:
  /// A spot, and if the geometry aims within the skill's range, one target there.
  struct Site : Spot {
    int tile_bonus = 0;
    Vec2 target = {};
    RouteMap::PointId point = 0;
  };

  void add_sites(Site site, const std::vector<TileIndex>& range);
  bool fill(std::uint64_t index, Placement& placement) const;

  void move_to(const Site& site, Placement& placement) const {
    static_cast<Spot&>(placement) = site;
    placement.target = site.target;
    placement.tile_bonus = site.tile_bonus;
    if (arena_->geometry->aim == Geometry::Aim::route) placement.point = site.point;
  }

  const Arena* arena_;
  std::vector<const Loadout*> loadouts_;
  std::vector<Site> sites_;
  std::uint64_t variations_ = 0;  // at each site
};

}  // namespace arkshift

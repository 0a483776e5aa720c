#include "core/falls/candidates.hpp"

#include "core/cases/bonuses.hpp"
#include "core/falls/plain_hit.hpp"

namespace arkshift {
namespace {

constexpr EffectiveLevel top_level({EffectiveLevel::highest}, {});

}  // namespace

/// Finds what is known of a hit on a target. Placements in a row mostly share a hit.
class Sieve::Cursor {
 public:
  explicit Cursor(Sieve& sieve) : sieve_(sieve), arena_(sieve.arena_) {}

  Course& course_of(const Hit& plain, const Placement& placement) {
    if (!arena_.geometry->aims_within_range()) return sieve_.unshared_.emplace_back();
    const TileMap& map = arena_.terrain->map();
    auto& [spot, row] = recent_[static_cast<std::size_t>(plain.shift.direction)];
    if (row == nullptr || spot != Spot{plain.position, plain.facing}) {
      spot = {plain.position, plain.facing};
      row = &sieve_.rows_[plain.shift][spot];
      row->resize(placement.point ? arena_.routes->points().size() : map.tiles.size());
    }
    return (*row)[placement.point ? *placement.point : map.offset_of(tile_under(placement.target))];
  }

 private:
  Sieve& sieve_;
  const Arena& arena_;
  // The plain forms of one shift differ only in their direction.
  std::array<std::pair<Spot, Row*>, static_cast<std::size_t>(Direction::fixed) + 1> recent_{};
};

void Sieve::Course::learn(const Result& result) {
  if (result.outcome != Outcome::fell) {
    open_levels &= static_cast<std::uint8_t>(~bit_of(result.level));
  } else if (!result.hit_wall && result.effect_bits == 0) {
    plain_falls |= bit_of(result.level);
  }
}

Sieve::Sieve(const Arena& arena)
    : arena_(arena), scout_(*arena.terrain, arena.rules.wall_friction) {}

std::uint8_t Sieve::scout_levels(const Hit& plain, Vec2 target, const PathBounds& bounds) {
  const auto levels_where = [](auto may_fall) {
    unsigned levels = 0;
    for (int value = EffectiveLevel::lowest; value <= EffectiveLevel::highest; ++value) {
      const EffectiveLevel level({value}, {});
      levels |= may_fall(level) ? bit_of(level) : 0U;
    }
    return static_cast<std::uint8_t>(levels);
  };
  if (plain.shift.action == Action::push) {
    const Vec2 heading = aim_push(arena_.rules, plain, target, {}).heading;
    const double safe = scout_.safe_push(target, heading, bounds.longest_path(top_level));
    return levels_where([&](EffectiveLevel level) { return bounds.longest_path(level) > safe; });
  }
  const PitLookahead::Pull pull = scout_.follow_pull(plain, target, bounds);
  return levels_where([&](EffectiveLevel level) { return pull.may_fall(bounds, level); });
}

std::vector<Sieve::Suspect> Sieve::sift(const Placements& placements, const Shift& shift) {
  const PathBounds bounds(arena_.rules, shift);
  const SkillTraits any_skill;
  const EnemyTraits any_enemy;
  Cursor cursor(*this);
  std::vector<Suspect> suspects;
  placements.for_each([&](std::uint64_t index, const Placement& placement) {
    const Hit plain = plain_hit(arena_.rules, {shift, {}, 0, placement.position, placement.facing},
                                placement.target);
    Course& course = cursor.course_of(plain, placement);
    if (course.open_levels == Course::unscouted)
      course.open_levels = scout_levels(plain, placement.target, bounds);
    if (course.open_levels == 0) return;
    const int bonus = net_bonus({&arena_, {&any_skill, &any_enemy, {}}, placement});
    suspects.push_back({static_cast<std::uint32_t>(index), plain.force.value + bonus, &course});
  });
  return suspects;
}

}  // namespace arkshift

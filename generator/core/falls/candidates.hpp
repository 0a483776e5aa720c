#pragma once

#include <cstdint>
#include <deque>
#include <map>

#include "core/cases/placements.hpp"
#include "core/falls/path_bounds.hpp"
#include "core/falls/pit_lookahead.hpp"
#include "core/physics/result.hpp"

namespace arkshift {

/// Leaves out, without stepping them, most of one arena's placements from which a lone hit drops
/// nobody. Skills and spots whose hits take the same course share what is known of it.
class Sieve {
 public:
  /// What is known of one hit on one target, as a bit for each effective level.
  struct Course {
    static constexpr std::uint8_t unscouted = UINT8_MAX;

    std::uint8_t open_levels = unscouted;  // at the others it does not fall
    std::uint8_t plain_falls = 0;          // these touch no wall and no special tile

    bool may_fall_at(EffectiveLevel level) const { return (open_levels & bit_of(level)) != 0; }
    bool falls_plainly_at(EffectiveLevel level) const { return (plain_falls & bit_of(level)) != 0; }
    void learn(const Result& result);
  };

  /// A placement from which a hit may reach a pit.
  struct Suspect {
    std::uint32_t index = 0;  // among the placements
    int bonus = 0;            // to the effective level, whoever the matchup is
    Course* course = nullptr;
  };

  explicit Sieve(const Arena& arena);

  /// They last as long as the sieve.
  std::vector<Suspect> sift(const Placements& placements, const Shift& shift);

 private:
  using Row = std::vector<Course>;  // one for each target

  static std::uint8_t bit_of(EffectiveLevel level) {
    return static_cast<std::uint8_t>(1U << level.index());
  }

  class Cursor;

  std::uint8_t scout_levels(const Hit& plain, Vec2 target, const PathBounds& bounds);

  const Arena& arena_;
  PitLookahead scout_;
  std::map<Shift, std::map<Spot, Row>> rows_;  // of plain hits
  std::deque<Course> unshared_;                // of targets that have no number
};

}  // namespace arkshift

#pragma once

#include <functional>
#include <limits>
#include <map>

#include "core/cases/referee.hpp"
#include "core/falls/candidates.hpp"

namespace arkshift {

/// A placement from which an enemy falls.
struct Fall : Spot {
  Vec2 target;
  std::optional<RouteMap::PointId> point;
  const Loadout* loadout = nullptr;
  std::uint64_t index = 0;  // among the placements
  Notes notes;
};

/// Finds the placements of one arena, which must have a map, from which a skill drops an enemy.
/// Skills, levels and weights that come to the same thing share their cases.
class DropSearch {
 public:
  /// Why a search gave up. From then on it finds nothing.
  enum class Failure { too_many_cases, out_of_frames };

  /// Only the falls that `counts` accepts are found.
  using Test = std::function<bool(const Answer&)>;

  DropSearch(const Arena& arena, Frame frame_limit = Simulator::default_frame_limit,
             double case_limit = std::numeric_limits<double>::infinity(), Test counts = {});

  const Arena& arena() const { return arena_; }
  const Placements& placements_of(const Reach& reach) { return field_of(reach).placements; }

  /// In the order of the placements.
  const std::vector<Fall>& falls(const Skill& skill, const Enemy& enemy);

  /// The different cases that it has settled, by stepping them or by a bound.
  double cases() const { return cases_; }
  std::optional<Failure> failure() const { return failure_; }

 private:
  struct Field {
    Placements placements;
    std::map<Shift, std::vector<Sieve::Suspect>> suspects = {};
  };

  Field& field_of(const Reach& reach);
  Matchup simplest_matchup(SkillTraits skill, const Enemy& enemy);

  void search(const Matchup& matchup, Field& field, std::vector<Fall>& falls);

  const Arena& arena_;
  double case_limit_;
  Test counts_;
  Referee referee_;
  TraitPool pool_;
  Sieve sieve_;
  std::map<Reach, Field> fields_;
  std::map<std::pair<Matchup, const Field*>, std::vector<Fall>> known_;
  double cases_ = 0;
  std::optional<Failure> failure_;
};

inline bool can_fall(const EnemyTraits& enemy, StageTerms terms) {
  return enemy.body == Body::movable && !terms.flying;
}

}  // namespace arkshift

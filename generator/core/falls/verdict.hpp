#pragma once

#include "core/falls/fall_search.hpp"

namespace arkshift {

/// How far a player can rely on a fall; see docs/pits.md.
enum class Certainty { sure, timed, chance };

/// What the player is to do, or why there is nothing to be done. The more reliable come first.
enum class Cue {
  blocked,             // sure: where the operator blocks it
  trap,                // sure: where the trap goes off
  blocked_or_passing,  // sure, of a setup: some are blocked, and the rest fall anywhere in range
  any_time,            // sure: anywhere in range
  window,              // timed
  some_points,         // chance: the player cannot choose the point, or has too little time
  close_call,          // chance: it barely clears the edge
};

constexpr Certainty certainty_of(Cue cue) {
  return cue < Cue::window    ? Certainty::sure
         : cue == Cue::window ? Certainty::timed
                              : Certainty::chance;
}

/// What else must hold.
enum class Need { revealed, trigger, weedy, deployment, luck };

class Needs {
 public:
  void add(Need need, bool holds = true) {
    bits_ |= static_cast<unsigned>(holds) << static_cast<unsigned>(need);
  }
  bool has(Need need) const { return ((bits_ >> static_cast<unsigned>(need)) & 1U) != 0; }
  bool any() const { return bits_ != 0; }
  std::vector<Need> list() const {
    std::vector<Need> needs;
    for (const Need need :
         {Need::revealed, Need::trigger, Need::weedy, Need::deployment, Need::luck}) {
      if (has(need)) needs.push_back(need);
    }
    return needs;
  }
  friend auto operator<=>(Needs, Needs) = default;

 private:
  unsigned bits_ = 0;
};

/// How a skill, at one level and on one spot, drops an enemy on one of its walks.
struct Verdict {
  Cue cue = Cue::close_call;
  Needs needs;
  /// The longest stretch that works, and where it starts; none if it is blocked or trapped there.
  std::optional<double> window_seconds;
  Vec2 window_start;
  /// One case to show for it.
  std::uint64_t index = 0;  // among the skill's placements
  Vec2 target;
  double margin = 0;

  Certainty certainty() const { return certainty_of(cue); }
  bool is_reliable() const { return certainty() != Certainty::chance; }
  /// Whether it is advice for any player who has the skill.
  bool counts() const {
    return is_reliable() && !needs.has(Need::revealed) && !needs.has(Need::trigger);
  }
  /// The lower, the easier to play.
  auto difficulty() const {
    constexpr double margin_steps = 10;  // finer differences are less than a route's error
    const double seconds = window_seconds.value_or(0);
    return std::tuple(certainty(), needs, cue, cue == Cue::window ? -seconds : 0,
                      -std::floor(margin * margin_steps), -seconds, -margin);
  }
};

/// The one verdict that holds for the enemies of both.
Verdict harder_of(const Verdict& a, const Verdict& b);

/// The falls from one spot, beside its sites.
class SpotFalls {
 public:
  explicit SpotFalls(const Placements& placements) : placements_(placements) {}

  void start(const Placements::Stand& stand) {
    first_ = stand.first;
    falls_.assign(stand.end - stand.first, nullptr);
  }

  void add(const Fall& fall) { falls_[placements_.site_of(fall.index) - first_] = &fall; }
  const Fall* at(Placements::SiteId site) const { return falls_[site - first_]; }
  /// Nothing if the enemy falls nowhere on that walk.
  std::optional<Verdict> judge(const Encounter& encounter, const Traffic::Lane& lane,
                               const Skill& skill, const Enemy& enemy) const;

 private:
  const Placements& placements_;
  Placements::SiteId first_ = 0;
  std::vector<const Fall*> falls_;
};

}  // namespace arkshift

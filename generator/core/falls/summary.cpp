#include "core/falls/summary.hpp"

#include <algorithm>

namespace arkshift {
namespace {

constexpr int most_lines = 5;

/// The Chinese server is half a year ahead, and such a skill is no advice for the others.
bool is_on_one_server(const Skill& skill) {
  return skill.servers == std::vector<std::string>{"zh"};
}

bool fires_by_itself(const Skill& skill) {
  return skill.activation == Activation::automatic && !skill.lasts;
}

/// The lower, the likelier that a player has it at hand.
auto obscurity_of(const Setup& setup) {
  const Skill& skill = *setup.skill;
  return std::tuple(is_on_one_server(skill), skill.rarity.value_or(0), !fires_by_itself(skill),
                    skill.level.value_or(SkillLevel{}));
}

bool share_a_line(const Setup& a, const Setup& b) {
  const auto way = [](const Verdict& verdict) {
    const bool is_timed = verdict.cue == Cue::window;
    return std::tuple(verdict.cue, verdict.needs, is_timed ? verdict.window_seconds : 0,
                      is_timed ? verdict.window_start : Vec2{});
  };
  return Spot(a) == Spot(b) && a.loadout == b.loadout && a.counted == b.counted &&
         way(a.verdict) == way(b.verdict);
}

void sort_line(std::vector<const Setup*>& line) {
  std::stable_sort(line.begin(), line.end(), [](const Setup* a, const Setup* b) {
    return obscurity_of(*a) < obscurity_of(*b);
  });
}

class LineChooser {
 public:
  explicit LineChooser(StageAdvice& advice) : advice_(advice) {}

  void choose() {
    std::vector<Setup> obvious;
    for (const std::string_view branch : {Skill::pusher, Skill::hookmaster}) {
      const Setup* best = best_where([&](const Setup& setup) {
        return setup.skill->branch == branch && fires_by_itself(*setup.skill) &&
               !setup.verdict.needs.any();
      });
      if (best != nullptr) obvious.push_back(*best);
    }
    if (obvious.size() == 2 && obvious[1].dropped > obvious[0].dropped)
      std::swap(obvious[0], obvious[1]);
    for (const Setup& setup : obvious) add_line(setup);
    while (lines_ < most_lines) {
      const Setup* best = best_where([&](const Setup& setup) { return gain_of(setup) > 0; });
      if (best == nullptr) break;
      add_line(Setup(*best));
    }
  }

 private:
  std::vector<BatchId> served_with(const Setup& setup) const {
    std::vector<BatchId> both;
    std::set_union(served_.begin(), served_.end(), setup.counted.begin(), setup.counted.end(),
                   std::back_inserter(both));
    return both;
  }

  /// How many more enemies the summary would drop.
  int gain_of(const Setup& setup) const {
    const RouteMap& routes = *advice_.arena->routes;
    return routes.count(served_with(setup)) - routes.count(served_);
  }

  auto rank_of(const Setup& setup) const {
    const Skill& skill = *setup.skill;
    return std::tuple(setup.verdict.needs.any(), is_on_one_server(skill), -gain_of(setup),
                      skill.branch != Skill::pusher && skill.branch != Skill::hookmaster,
                      skill.level > SkillLevel{SkillLevel::last_plain}, setup.verdict.certainty(),
                      setup.blocks_others, skill.assumed.any(), obscurity_of(setup),
                      setup.verdict.difficulty());
  }

  template <class IsFit>
  const Setup* best_where(IsFit is_fit) const {
    const Setup* best = nullptr;
    for (const SkillAdvice& skill : advice_.skills) {
      if (skill.line || skill.loadout != &advice_.arena->geometry->loadouts.front()) continue;
      for (const Setup& setup : skill.setups) {
        if (is_fit(setup) && (best == nullptr || rank_of(setup) < rank_of(*best))) best = &setup;
      }
    }
    return best;
  }

  /// `chosen` is a copy, as this moves the skills' own.
  void add_line(const Setup& chosen) {
    bool is_new = false;
    for (SkillAdvice& skill : advice_.skills) {
      const auto same =
          std::find_if(skill.setups.begin(), skill.setups.end(),
                       [&](const Setup& setup) { return share_a_line(setup, chosen); });
      if (skill.line || same == skill.setups.end()) continue;
      std::rotate(skill.setups.begin(), same, same + 1);
      skill.line = lines_ + 1;
      is_new = true;
    }
    lines_ += is_new ? 1 : 0;
    served_ = served_with(chosen);
  }

  StageAdvice& advice_;
  std::vector<BatchId> served_;
  int lines_ = 0;
};

}  // namespace

void choose_lines(StageAdvice& advice) { LineChooser(advice).choose(); }

std::vector<std::vector<const Setup*>> StageAdvice::lines() const {
  std::vector<std::vector<const Setup*>> lines;
  for (const SkillAdvice& skill : skills) {
    if (!skill.line) continue;
    const auto number = static_cast<std::size_t>(*skill.line);
    lines.resize(std::max(lines.size(), number));
    lines[number - 1].push_back(&skill.setups.front());
  }
  for (std::vector<const Setup*>& line : lines) sort_line(line);
  return lines;
}

std::vector<std::vector<const Setup*>> StageAdvice::other_lines() const {
  std::vector<std::vector<const Setup*>> lines;
  for (const SkillAdvice& skill : skills) {
    if (skill.line || skill.setups.empty()) continue;
    const Setup& best = skill.setups.front();
    const auto same = std::find_if(lines.begin(), lines.end(), [&](const auto& line) {
      return share_a_line(*line.front(), best);
    });
    (same != lines.end() ? *same : lines.emplace_back()).push_back(&best);
  }
  for (std::vector<const Setup*>& line : lines) sort_line(line);
  std::stable_sort(lines.begin(), lines.end(),
                   [](const auto& a, const auto& b) { return is_better(*a.front(), *b.front()); });
  return lines;
}

}  // namespace arkshift

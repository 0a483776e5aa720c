#include "core/falls/fall_search.hpp"

#include "core/cases/bonuses.hpp"

namespace arkshift {

DropSearch::DropSearch(const Arena& arena, Frame frame_limit, double case_limit, Test counts)
    : arena_(arena),
      case_limit_(case_limit),
      counts_(std::move(counts)),
      referee_(frame_limit),
      sieve_(arena) {}

DropSearch::Field& DropSearch::field_of(const Reach& reach) {
  const Reach part = Placements::deciding_part(*arena_.geometry, reach);
  const auto found = fields_.find(part);
  return found != fields_.end() ? found->second
                                : fields_.emplace(part, Field{{arena_, part}}).first->second;
}

/// A lone hit goes by force less weight, and by no tag but its own.
Matchup DropSearch::simplest_matchup(SkillTraits skill, const Enemy& enemy) {
  EnemyTraits traits = enemy;
  if (arena_.geometry->assists.empty()) {
    skill.force = skill.force + -enemy.weight.value;
    traits.weight = {};
    std::erase_if(traits.tags, [&](const std::string& tag) { return tag != skill.bonus_tag; });
  }
  skill.damage = {};
  return {pool_.of(skill), pool_.of(traits), arena_.terms_for(enemy)};
}

const std::vector<Fall>& DropSearch::falls(const Skill& skill, const Enemy& enemy) {
  const Matchup matchup = simplest_matchup(skill, enemy);
  Field& field = field_of(skill);
  const auto [known, is_new] = known_.try_emplace({matchup, &field});
  if (is_new && !failure_ && can_fall(enemy, matchup.terms)) search(matchup, field, known->second);
  return known->second;
}

void DropSearch::search(const Matchup& matchup, Field& field, std::vector<Fall>& falls) {
  const Placements& placements = field.placements;
  cases_ += placements.count();
  if (cases_ > case_limit_) {
    failure_ = Failure::too_many_cases;
    return;
  }
  Answer answer;
  const auto try_out = [&](std::uint64_t index, bool is_plain_fall) {
    const std::optional<Placement> placement = placements[index];
    if (!placement) return;
    if (is_plain_fall) {
      referee_.foresee_plain_fall({&arena_, matchup, *placement}, answer);
    } else {
      referee_.ask({&arena_, matchup, *placement}, answer);
    }
    if (answer.result.ran_out_of_frames) {
      failure_ = Failure::out_of_frames;
    } else if (answer.result.outcome == Outcome::fell && (!counts_ || counts_(answer))) {
      falls.push_back({*placement, placement->target, placement->point, placement->loadout, index,
                       answer.notes});
    }
  };

  // Past this many, a list of suspects could take more memory than it is worth.
  constexpr std::uint64_t most_to_sift = 4'000'000;
  if (!arena_.geometry->assists.empty() || placements.size() > most_to_sift) {
    for (std::uint64_t index = 0; index < placements.size() && !failure_; ++index)
      try_out(index, false);
    return;
  }
  const Shift& shift = matchup.skill->shift;
  const auto [suspects, is_new] = field.suspects.try_emplace(shift);
  if (is_new) suspects->second = sieve_.sift(placements, shift);

  const Loadout none;
  Placement anywhere;
  anywhere.loadout = &none;
  const Force force = matchup.skill->force + net_bonus({&arena_, matchup, anywhere});
  // The client tells a hook's bonuses apart, so there one case says nothing of another.
  const bool level_decides =
      shift.action == Action::push || arena_.rules.rule_set != RuleSet::client;
  for (const auto& [index, bonus, course] : suspects->second) {
    const EffectiveLevel level(force + bonus, matchup.enemy->weight);
    if (!course->may_fall_at(level)) continue;
    try_out(index, course->falls_plainly_at(level));
    if (failure_) return;
    if (level_decides) course->learn(answer.result);
  }
}

}  // namespace arkshift

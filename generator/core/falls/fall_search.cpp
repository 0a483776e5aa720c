#include "core/falls/fall_search.hpp"

#include "core/cases/bonuses.hpp"

namespace arkshift {

FallSearch::FallSearch(const Arena& arena, Frame frame_limit, double case_limit, Test counts)
    : arena_(arena),
      case_limit_(case_limit),
      counts_(std::move(counts)),
      referee_(frame_limit),
      finder_(arena) {}

FallSearch::Field& FallSearch::field_of(const Reach& reach) {
  const Reach part = Placements::deciding_part(*arena_.geometry, reach);
  const auto found = fields_.find(part);
  return found != fields_.end() ? found->second
                                : fields_.emplace(part, Field{{arena_, part}}).first->second;
}

Shortcuts FallSearch::shortcuts_of(const Matchup& matchup) {
  Shortcuts allowed{true, true};
  Placement anywhere;
  for (const Loadout& loadout : arena_.geometry->loadouts) {
    anywhere.loadout = &loadout;
    const Shortcuts own = shortcuts_for(referee_.scene_of({&arena_, matchup, anywhere}));
    allowed = {allowed.by_level && own.by_level, allowed.by_bounds && own.by_bounds};
  }
  return allowed;
}

/// With `by_level`, in the one form that all matchups of its effective level have.
Matchup FallSearch::pooled(SkillTraits skill, const Enemy& enemy, bool by_level) {
  if (!by_level) return {pool_.of(skill), pool_.of(enemy), arena_.terms_for(enemy)};
  skill.force = skill.force + (tag_bonus(skill, enemy) - enemy.weight.value);
  skill.damage = {};
  EnemyTraits weightless;
  weightless.assumed = enemy.assumed;
  return {pool_.of(skill), pool_.of(weightless), arena_.terms_for(enemy)};
}

const std::vector<Fall>& FallSearch::falls(const Skill& skill, const Enemy& enemy) {
  static const std::vector<Fall> none;
  const Matchup exact{&skill, &enemy, arena_.terms_for(enemy)};
  if (failure_ || !can_fall(enemy, exact.terms)) return none;
  Field& field = field_of(skill);
  const Shortcuts shortcuts = shortcuts_of(exact);
  const Matchup matchup = pooled(skill, enemy, shortcuts.by_level);
  const auto [all, is_new] = field.falls.try_emplace(matchup);
  if (is_new) all->second = search(matchup, field, shortcuts);
  if (failure_) failed_on_ = {&skill, &enemy};
  if (!counts_) return all->second;

  // The test sees each case as it is, so no shortcut can mislead it.
  const auto [counted, is_untested] = field.counted_falls.try_emplace(pooled(skill, enemy, false));
  for (const Fall& fall : is_untested ? all->second : none) {
    referee_.foresee({&arena_, exact, *field.placements[fall.index]}, answer_);
    if (counts_(answer_)) counted->second.push_back(fall);
  }
  return counted->second;
}

std::vector<Fall> FallSearch::search(const Matchup& matchup, Field& field, Shortcuts shortcuts) {
  const Placements& placements = field.placements;
  std::vector<Fall> falls;
  cases_ += placements.count();
  if (cases_ > case_limit_) {
    failure_ = Failure::too_many_cases;
    return falls;
  }

  // Past this many, a list of candidates could take more memory than it is worth.
  constexpr std::uint64_t most_to_list = 4'000'000;
  if ((!shortcuts.by_level && !shortcuts.by_bounds) || placements.size() > most_to_list) {
    placements.for_each([&](std::uint64_t index, const Placement& placement) {
      Fate unknown;
      settle({&arena_, matchup, placement}, index, unknown, falls);
    });
    return falls;
  }

  const Shift& shift = matchup.skill->shift;
  const auto [candidates, is_new] = field.candidates.try_emplace(shift);
  if (is_new) candidates->second = finder_.find(placements, shift, shortcuts.by_bounds);
  const Loadout none;
  Placement anywhere;
  anywhere.loadout = &none;
  const Force force = matchup.skill->force + net_bonus({&arena_, matchup, anywhere});
  for (const auto& [index, bonus, fates] : candidates->second) {
    Fate& shared = (*fates)[EffectiveLevel(force + bonus, matchup.enemy->weight).index()];
    if (shared.state == Fate::State::stays) continue;
    Fate own;
    settle({&arena_, matchup, *placements[index]}, index, shortcuts.by_level ? shared : own, falls);
  }
  return falls;
}

void FallSearch::settle(const Question& question, std::uint64_t index, Fate& fate,
                        std::vector<Fall>& falls) {
  if (failure_) return;
  const bool has_margins = arena_.geometry->aim == Geometry::Aim::route;
  const Result& result = answer_.result;
  if (fate.state == Fate::State::falls) {
    referee_.foresee_fall(question, fate.hits_wall, fate.effect_bits, answer_);
  } else {
    referee_.ask(question, answer_);
    if (result.ran_out_of_frames) failure_ = Failure::out_of_frames;
    fate = {Fate::State::stays};
    if (failure_ || result.outcome != Outcome::fell) return;
    fate = {Fate::State::falls, result.hit_wall, result.effect_bits,
            has_margins ? referee_.margin() : 0};
  }
  falls.push_back({index, question.placement.loadout, answer_.notes,
                   has_margins ? referee_.margin_under_both_rules(fate.margin, answer_) : 0});
}

}  // namespace arkshift

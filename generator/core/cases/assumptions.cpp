#include "core/cases/assumptions.hpp"

#include "core/cases/bonuses.hpp"

namespace arkshift {
namespace {

/// The keys of a skill on which it depends whether the skill has any force.
Notes strength_keys(const SkillTraits& skill, bool was_deflected) {
  Notes keys{Note::action, Note::force, Note::bonus_tag};
  if (skill.shift.action == Action::push) keys |= {Note::direction};
  if (was_deflected) keys |= {Note::off_axis_penalty};
  return keys;
}

/// The further keys that shape the motion, once the skill has force.
Notes motion_keys(const SkillTraits& skill, Outcome outcome, Notes duration_keys) {
  if (outcome == Outcome::too_heavy) return {};
  const bool moves = outcome != Outcome::fixed;
  if (skill.shift.action == Action::push) return moves ? Notes{Note::timing} : Notes{};
  return duration_keys | (moves ? Notes::from_to(Note::pull_offset, Note::ease) : Notes{});
}

/// Whether a hook has its full time only because the client is taken to count a modifier toward it.
bool rests_on_hook_time(const Question& question) {
  const Shift& shift = question.matchup.skill->shift;
  if (question.arena->rules.rule_set != RuleSet::client || shift.action != Action::pull ||
      shift.is_timed_pull)
    return false;
  int level = question.matchup.skill->force.value - question.matchup.enemy->weight.value;
  int of_modifiers = 0;
  for_each_bonus(question, [&](const Bonus& bonus) {
    if (bonus.side == Bonus::Side::weight) {
      level -= bonus.amount;
    } else if (bonus.counts_toward_hook_time()) {
      (bonus.modifier != nullptr ? of_modifiers : level) += bonus.amount;
    }
  });
  return level < Rules::lowest_full_pull && level + of_modifiers >= Rules::lowest_full_pull;
}

}  // namespace

Notes notes_of_effects(unsigned effect_bits) {
  constexpr std::array<std::pair<TileEffect, Note>, 7> notes_by_effect{
      {{TileEffect::ice, Note::ice},
       {TileEffect::ice_lt, Note::ice},
       {TileEffect::ice_lb, Note::ice},
       {TileEffect::ice_rb, Note::ice},
       {TileEffect::ice_rt, Note::ice},
       {TileEffect::deep_water, Note::deep_water},
       {TileEffect::broken_walkway, Note::broken_walkway}}};
  Notes notes;
  for (const auto& [effect, note] : notes_by_effect) {
    if ((effect_bits & bit_of(effect)) != 0) notes |= {note};
  }
  return notes;
}

Notes notes_of_effects(const TileMap& map) {
  unsigned bits = 0;
  for (const auto& [tile, effect] : map.effects) bits |= bit_of(effect);
  return notes_of_effects(bits);
}

Notes assumptions_of(const Question& question, const Result& result) {
  const Geometry& geometry = *question.arena->geometry;
  const SkillTraits& skill = *question.matchup.skill;
  Notes of_skill;
  if (geometry.is_deployable) of_skill |= {Note::deploy};
  if (geometry.aims_within_range()) of_skill |= {Note::range};
  Notes of_enemy{Note::body};
  Notes others = result.hit_wall ? Notes{Note::wall} : Notes{};
  if (question.placement.is_trap) others |= {Note::trap};
  if (result.outcome != Outcome::immune) {
    of_skill |= strength_keys(skill, result.deflection != Deflection::none);
    if (result.had_force) {
      of_skill |= motion_keys(skill, result.outcome,
                              {result.weak_pull ? Note::weak_pull_seconds : Note::pull_seconds});
    }
    if (result.had_force && rests_on_hook_time(question)) others |= {Note::hook_time};
    of_enemy |= {Note::weight};
    if (!skill.bonus_tag.empty()) of_enemy |= {Note::tags};
    const bool has_moved = result.outcome == Outcome::fell || result.path_length > 0;
    if (question.arena->terrain && has_moved) of_enemy |= {Note::flying};
    if (result.effect_bits != 0 && has_moved && !question.matchup.terms.flying)
      others |= notes_of_effects(result.effect_bits);
    for (const Assist& assist : geometry.assists) {
      others |= assist.skill.assumed & (strength_keys(assist.skill, true) |
                                        motion_keys(assist.skill, result.outcome,
                                                    {Note::pull_seconds, Note::weak_pull_seconds}));
    }
  }
  return (skill.assumed & of_skill) | (question.matchup.enemy->assumed & of_enemy) | others;
}

}  // namespace arkshift

#include "sweep/referee.hpp"

#include <fmt/format.h>

#include "input/text.hpp"

namespace arkshift {
namespace {

/// The keys of a skill on which it depends whether the skill has any force.
Notes strength_keys(const Operator& skill, bool was_deflected) {
  Notes keys{Note::action, Note::force, Note::bonus_tag};
  if (skill.shift.action == Action::push) keys |= {Note::direction};
  if (was_deflected) keys |= {Note::off_axis_penalty};
  return keys;
}

/// The further keys that shape the motion, once the skill has force.
Notes motion_keys(const Operator& skill, Outcome outcome, Notes duration_keys) {
  if (outcome == Outcome::too_heavy) return {};
  const bool moves = outcome != Outcome::fixed;
  if (skill.shift.action == Action::push) return moves ? Notes{Note::timing} : Notes{};
  return duration_keys | (moves ? Notes::from_to(Note::pull_offset, Note::ease) : Notes{});
}

/// The unconfirmed facts that bear on a result.
Notes assumptions_of(const Case& row, const Result& result) {
  const Geometry& geometry = *row.arena->geometry;
  Notes of_skill;
  if (geometry.is_deployable) of_skill |= {Note::deploy};
  if (geometry.aim == Geometry::Aim::range) of_skill |= {Note::range};
  Notes of_enemy{Note::body};
  Notes others = result.hit_wall ? Notes{Note::wall} : Notes{};

  if (result.outcome != Outcome::immune) {
    of_skill |= strength_keys(*row.skill, result.deflection != Deflection::none);
    if (result.had_force) {
      of_skill |= motion_keys(*row.skill, result.outcome,
                              {result.weak_pull ? Note::weak_pull_seconds : Note::pull_seconds});
    }
    of_enemy |= {Note::weight};
    if (!row.skill->bonus_tag.empty()) of_enemy |= {Note::tags};
    if (row.arena->terrain && result.path_length > 0) of_enemy |= {Note::flying};
    for (const Assist& assist : geometry.assists) {
      others |= assist.skill.assumed & (strength_keys(assist.skill, true) |
                                        motion_keys(assist.skill, result.outcome,
                                                    {Note::pull_seconds, Note::weak_pull_seconds}));
    }
  }
  return (row.skill->assumed & of_skill) | (row.enemy->assumed & of_enemy) | others;
}

}  // namespace

int tag_bonus(const Operator& skill, const Enemy& enemy) {
  return !skill.bonus_tag.empty() && enemy.has_tag(skill.bonus_tag) ? 1 : 0;
}

void Referee::set_up(const Case& row, StageTerms terms, Trial& trial) {
  const Placement& placement = trial.placement;
  const Arena& arena = *row.arena;
  const Enemy& enemy = *row.enemy;
  const int bonus = tag_bonus(*row.skill, enemy);
  trial.force_bonus = placement.force_bonus + bonus;
  trial.weight_bonus = placement.weight_bonus + terms.weight_bonus;

  hits_.clear();
  hits_.push_back({row.skill->shift, row.skill->force + bonus, placement.force_bonus,
                   placement.position, placement.facing, 0});
  for (const Assist& assist : arena.geometry->assists) {
    const Vec2 position = assist.position.value_or(placement.position);
    hits_.push_back({assist.skill.shift, assist.skill.force + tag_bonus(assist.skill, enemy),
                     arena.force_bonus_at(position), position,
                     assist.facing.value_or(placement.facing), assist.frame});
  }
  row_ = row;
  scene_ = {&arena.rules,
            arena.terrain.get(),
            {placement.target, enemy.weight + trial.weight_bonus, enemy.body, terms.flying,
             arena.geometry->immune_from_frame},
            hits_};
}

void Referee::simulate(Trial& trial, Trace* trace) {
  trial.result = trace != nullptr ? simulator_.run(scene_, *trace) : simulator_.run(scene_);
  if (trial.result.ran_out_of_frames) {
    const std::string what = fmt::format(
        "{} against {} {}takes more frames", quote(row_.skill->describe(Language::en)),
        quote(row_.enemy->describe(Language::en)),
        scene_.rules->deceleration() == 0 ? "never stops without friction, so it " : "");
    throw Error(row_.arena->geometry->place, past_limit(what, "frames", limit_));
  }
  trial.assumed = assumptions_of(row_, trial.result);
}

}  // namespace arkshift

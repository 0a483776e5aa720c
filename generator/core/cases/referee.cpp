#include "core/cases/referee.hpp"

#include "core/cases/assumptions.hpp"
#include "core/cases/bonuses.hpp"

namespace arkshift {

void Referee::set_up(const Question& question, Answer& answer) {
  const Arena& arena = *question.arena;
  const Placement& placement = question.placement;
  const SkillTraits& skill = *question.matchup.skill;
  const EnemyTraits& enemy = *question.matchup.enemy;

  answer.placement = placement;
  answer.force_bonus = 0;
  answer.weight_bonus = 0;
  answer.notes = {};
  int own_bonus = 0;
  for_each_bonus(question, [&](const Bonus& bonus) {
    (bonus.side == Bonus::Side::force ? answer.force_bonus : answer.weight_bonus) += bonus.amount;
    if (bonus.is_of_skill()) own_bonus += bonus.amount;
  });
  answer.damage = skill.damage;
  for (const Modifier* modifier : placement.loadout->modifiers) {
    answer.damage = answer.damage + modifier->damage;
    answer.notes |= modifier->condition;
  }

  hits_.clear();
  hits_.push_back({skill.shift, skill.force + own_bonus, answer.force_bonus - own_bonus,
                   placement.position, placement.facing, 0});
  for (const Assist& assist : arena.geometry->assists) {
    const Vec2 position = assist.position.value_or(placement.position);
    hits_.push_back(
        {assist.skill.shift,
         assist.skill.force + assist.skill.talent_bonus + tag_bonus(assist.skill, enemy),
         arena.force_bonus_at(position), position, assist.facing.value_or(placement.facing),
         assist.frame});
  }
  scene_ = {&arena.rules,
            arena.terrain.get(),
            {placement.target, enemy.weight + answer.weight_bonus, enemy.body,
             question.matchup.terms.flying, arena.geometry->immune_from_frame},
            hits_};
}

void Referee::foresee(const Question& question, Answer& answer) {
  set_up(question, answer);
  answer.result = simulator_.aim(scene_);
}

void Referee::foresee_plain_fall(const Question& question, Answer& answer) {
  foresee(question, answer);
  answer.result.outcome = Outcome::fell;
  answer.notes |= assumptions_of(question, answer.result);
}

void Referee::ask(const Question& question, Answer& answer, Trace* trace) {
  set_up(question, answer);
  answer.result = trace != nullptr ? simulator_.run(scene_, *trace) : simulator_.run(scene_);
  answer.notes |= assumptions_of(question, answer.result);
}

}  // namespace arkshift

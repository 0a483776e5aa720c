#include "site/browser/skill_replies.hpp"

namespace arkshift {
namespace {

std::vector<Drop> spots_at(const Choice& choice, const Skill& level, const Enemy& enemy) {
  return drops_of(choice.trial.search, level, enemy, choice.trial.loadout());
}

std::vector<Setup> posts_of(const Choice& choice) {
  std::vector<const Enemy*> enemies;
  for (const auto& [enemy, source] : choice.trial.arena.residents) enemies.push_back(enemy);
  return setups_of(choice.trial.search, choice.skill, enemies, choice.trial.loadout());
}

void describe_spot(const Spot& spot, Reply& reply) {
  reply["at"].point(spot.position);
  reply["facing"].number(static_cast<int>(spot.facing));
}

void describe_points(const Choice& choice, const Skill& skill, const Drop& drop, Reply& reply) {
  reply["points"].points(falling_points(choice.trial.search, skill, choice.trial.loadout(), drop));
  reply["pointsInRange"].number(drop.points_in_range);
  reply["notes"].notes(drop.notes);
}

void describe_post(const Choice& choice, const Setup& post, Reply& reply) {
  describe_spot(post, reply);
  reply["spawns"].number(post.dropped);
  reply["range"].list(choice.skill.trap ? std::vector<TileIndex>{{}}
                                        : *range_of(choice.skill, *choice.trial.arena.ranges),
                      [&](TileIndex tile) { reply.point(tile_in_range(post, tile).centre()); });
  reply["victims"].list(post.drops, [&](const Drop& victim) {
    reply.object([&] {
      reply["enemy"].number(choice.field.number_of(*victim.enemy));
      reply["spawns"].number(victim.dropped);
      describe_points(choice, choice.skill, victim, reply);
    });
  });
}

void describe_outlook(const Choice& choice, const Enemy& enemy, Reply& reply) {
  reply["enemy"].number(choice.field.number_of(enemy));
  SkillLevels working;
  for (const Skill& level : choice.levels) {
    if (!spots_at(choice, level, enemy).empty()) working.push_back(&level);
  }
  reply["levels"].list(working, [&](const Skill* level) {
    reply.number(static_cast<int>(level - choice.levels.data()));
  });
  OpenStage::Trial& trial = choice.trial;
  if (!working.empty()) {
    const std::vector<Drop> drops = spots_at(choice, *working.front(), enemy);
    reply["lowest"].object([&] {
      reply["spots"].number(drops.size());
      describe_spot(drops.front(), reply);
      describe_points(choice, *working.front(), drops.front(), reply);
    });
  } else {
    const NoFallReason hindrance =
        why_no_fall(trial.search, choice.levels.back(), enemy, trial.loadout());
    reply["hindrance"].number(static_cast<int>(hindrance));
  }
}

void tell_if_endless(const Choice& choice, Reply& reply) {
  reply["isEndless"].number(choice.trial.search.failure() ? 1 : 0);
}

}  // namespace

void score_skill(const Choice& choice, Reply& reply) {
  const std::vector<Setup> posts = posts_of(choice);
  const Notes notes = posts.empty() ? Notes{} : posts.front().notes;
  reply["spawns"].number(posts.empty() ? 0 : posts.front().dropped);
  reply["atBestSpot"].number(posts.empty() ? 0 : posts.front().dropped);
  reply["spots"].number(posts.size());
  reply["notes"].notes(notes);
  tell_if_endless(choice, reply);
}

void survey_skill(const Choice& choice, Reply& reply) {
  reply["spots"].list(posts_of(choice), [&](const Setup& post) {
    reply.object([&] { describe_post(choice, post, reply); });
  });
  reply["outlooks"].list(choice.trial.arena.residents, [&](const auto& resident) {
    reply.object([&] { describe_outlook(choice, *resident.first, reply); });
  });
  tell_if_endless(choice, reply);
}

void replay_fall(const Choice& choice, std::size_t spot, const Enemy& enemy, Reply& reply) {
  const Setup post = posts_of(choice)[spot];
  const auto victim = std::find_if(post.drops.begin(), post.drops.end(),
                                   [&](const Drop& each) { return each.enemy == &enemy; });
  FallSearch& search = choice.trial.search;
  const Placement placement = *search.placements_of(choice.skill)[victim->verdict.index];
  Answer answer;
  Trace trace;
  Referee().ask(question_for(search.arena(), choice.skill, enemy, placement), answer, &trace);

  std::vector<Vec2> path{placement.target};
  for (const Trace::Step& step : trace.steps) path.push_back(step.position);
  reply["path"].points(path);
  reply["milliseconds"].number(Reply::thousandths(static_cast<double>(trace.steps.size()) /
                                                  search.arena().rules.frame_rate));
  reply["length"].number(Reply::thousandths(answer.result.path_length));
  reply["effectiveLevel"].number(answer.result.level.value());
}

}  // namespace arkshift

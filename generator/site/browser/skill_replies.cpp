#include "site/browser/skill_replies.hpp"

namespace arkshift {
namespace {

struct Victim {
  const Enemy* enemy;
  DropSpot drop;
  int spawns;  // of those that pass a point that works
};

struct Post : Spot {
  std::vector<Victim> victims;
  int spawns = 0;
  std::size_t points = 0;
  std::size_t misses = 0;
};

std::vector<DropSpot> spots_at(const Choice& choice, const Skill& level, const Enemy& enemy) {
  return drop_spots(choice.trial.search, level, enemy, choice.trial.loadout());
}

/// The spots that drop anyone: first by how many, then as the guide ranks one enemy's spots.
std::vector<Post> posts_of(const Choice& choice) {
  std::vector<Post> posts;
  for (const auto& [enemy, source] : choice.trial.arena.residents) {
    for (DropSpot& drop : spots_at(choice, choice.skill, *enemy)) {
      const Spot spot = drop;
      auto post = std::find(posts.begin(), posts.end(), spot);
      if (post == posts.end()) post = posts.insert(post, {spot, {}});
      const int spawns = choice.field.spawns_through(*enemy, drop.points);
      post->spawns += spawns;
      post->points += drop.points.size();
      post->misses += drop.points_in_range - drop.points.size();
      post->victims.push_back({enemy, std::move(drop), spawns});
    }
  }
  std::stable_sort(posts.begin(), posts.end(), [](const Post& a, const Post& b) {
    return std::tie(b.spawns, b.points, a.misses) < std::tie(a.spawns, a.points, b.misses);
  });
  return posts;
}

void describe_spot(const Spot& spot, Reply& reply) {
  reply["at"].point(spot.position);
  reply["facing"].number(static_cast<int>(spot.facing));
}

void describe_points(const DropSpot& drop, Reply& reply) {
  reply["points"].points(drop.points);
  reply["pointsInRange"].number(drop.points_in_range);
  reply["notes"].notes(drop.notes);
}

void describe_post(const Choice& choice, const Post& post, Reply& reply) {
  describe_spot(post, reply);
  reply["spawns"].number(post.spawns);
  reply["range"].list(*range_of(choice.skill, *choice.trial.arena.ranges), [&](TileIndex tile) {
    reply.point(tile_under(post.position).centre() + to_map_axes(tile.centre(), post.facing));
  });
  reply["victims"].list(post.victims, [&](const Victim& victim) {
    reply.object([&] {
      reply["enemy"].number(choice.field.number_of(*victim.enemy));
      reply["spawns"].number(victim.spawns);
      describe_points(victim.drop, reply);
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
  if (const std::optional<Drop> drop = lowest_drop(trial.search, working, enemy, trial.loadout())) {
    reply["lowest"].object([&] {
      reply["spots"].number(drop->spots.size());
      describe_spot(drop->spots.front(), reply);
      describe_points(drop->spots.front(), reply);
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
  const std::vector<Post> posts = posts_of(choice);
  std::map<const Enemy*, std::vector<Vec2>> points;
  for (const Post& post : posts) {
    for (const Victim& victim : post.victims) {
      std::vector<Vec2>& own = points[victim.enemy];
      own.insert(own.end(), victim.drop.points.begin(), victim.drop.points.end());
    }
  }
  int spawns = 0;
  for (auto& [enemy, own] : points) {
    std::sort(own.begin(), own.end());
    own.erase(std::unique(own.begin(), own.end()), own.end());
    spawns += choice.field.spawns_through(*enemy, own);
  }
  Notes notes;
  if (!posts.empty()) {
    for (const Victim& victim : posts.front().victims) notes |= victim.drop.notes;
  }
  reply["spawns"].number(spawns);
  reply["atBestSpot"].number(posts.empty() ? 0 : posts.front().spawns);
  reply["spots"].number(posts.size());
  reply["notes"].notes(notes);
  tell_if_endless(choice, reply);
}

void survey_skill(const Choice& choice, Reply& reply) {
  reply["spots"].list(posts_of(choice), [&](const Post& post) {
    reply.object([&] { describe_post(choice, post, reply); });
  });
  reply["outlooks"].list(choice.trial.arena.residents, [&](const auto& resident) {
    reply.object([&] { describe_outlook(choice, *resident.first, reply); });
  });
  tell_if_endless(choice, reply);
}

void replay_fall(const Choice& choice, std::size_t spot, const Enemy& enemy, Reply& reply) {
  const Post post = posts_of(choice)[spot];
  const auto victim = std::find_if(post.victims.begin(), post.victims.end(),
                                   [&](const Victim& each) { return each.enemy == &enemy; });
  DropSearch& search = choice.trial.search;
  const std::vector<Fall>& falls = search.falls(choice.skill, enemy);
  const auto fall = std::find_if(falls.begin(), falls.end(), [&](const Fall& each) {
    return each.position == post.position && each.facing == post.facing &&
           each.target == victim->drop.example();
  });
  const Placement placement = *search.placements_of(choice.skill)[fall->index];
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

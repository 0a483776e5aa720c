#include <gtest/gtest.h>

#include "core/falls/fall_search.hpp"
#include "support/random_map.hpp"
#include "support/random_physics.hpp"

namespace arkshift::test {
namespace {

Skill random_skill(Random& random) {
  Skill skill;
  skill.force = {random.from_to(-1, 3)};
  skill.talent_bonus = random.from_to(0, 1);
  skill.bonus_tag = random.from_to(0, 1) == 0 ? "" : "marked";
  skill.range = random.from_to(0, 1) == 0 ? "line" : "ring";
  skill.shift = random_shift(random);
  return skill;
}

Geometry random_geometry(Random& random, const Modifier& modifier) {
  Geometry geometry;
  geometry.is_deployable = true;
  geometry.facings = {Facing::right, Facing::left, Facing::up, Facing::down};
  geometry.aim = Geometry::Aim::range;
  if (random.from_to(0, 1) == 0) {
    geometry.aim = Geometry::Aim::distance_and_angle;
    geometry.start_distances = Series({random.between(0, 1.5), random.between(1.5, 3.5)});
    geometry.angles = Series({0, random.between(-180, 180)});
  }
  geometry.force_bonuses = Series(std::vector<double>{static_cast<double>(random.from_to(-1, 1))});
  geometry.loadouts.push_back({{&modifier}});
  if (random.from_to(0, 4) == 0)
    geometry.assists.push_back(
        {random_skill(random), {}, random.up_to(Facing::down), random.from_to(0, 20)});
  if (random.from_to(0, 6) == 0) geometry.immune_from_frame = random.from_to(0, 20);
  return geometry;
}

using Found = std::vector<std::pair<std::uint64_t, Notes>>;

Found by_stepping_every_case(const Arena& arena, const Skill& skill, const Enemy& enemy) {
  const Placements placements(arena, skill);
  Referee referee;
  Answer answer;
  Found found;
  for (std::uint64_t index = 0; index < placements.size(); ++index) {
    const std::optional<Placement> placement = placements[index];
    if (!placement) continue;
    referee.ask(question_for(arena, skill, enemy, *placement), answer);
    if (answer.result.outcome == Outcome::fell) found.emplace_back(index, answer.notes);
  }
  return found;
}

TEST(FallSearch, FindsWhatSteppingEveryCaseFindsWhateverThePhysicsAndAssists) {
  const Ranges ranges{{"line", {{0, 0}, {1, 0}, {2, 0}, {3, 0}}},
                      {"ring", {{1, 0}, {1, 1}, {1, -1}, {0, 1}, {0, -1}, {-1, 0}}}};
  Random random(16);
  std::size_t falls = 0;
  for (int round = 0; round < 150; ++round) {
    Stage stage;
    stage.board.map = random_map(random);
    stage.board.buildable.assign(stage.board.map.tiles.size(), Deploy::any);
    stage.force_bonuses[{1, 1}] = random.from_to(-1, 2);
    stage.weight_bonuses.push_back({random.from_to(-1, 1), StageMode::both, {}, {}});
    Modifier modifier;
    modifier.force_bonus = random.from_to(0, 2);
    modifier.weight_bonus = random.from_to(-1, 0);
    const Geometry geometry = random_geometry(random, modifier);
    const Arena arena{&geometry, &stage, &ranges, std::make_shared<Terrain>(stage.board.map),
                      random_rules(random)};

    // One search serves several matchups, so that what it shares is tested too.
    FallSearch search(arena);
    Skill skill;
    for (int matchup = 0; matchup < 6; ++matchup) {
      if (matchup % 3 == 0) skill = random_skill(random);
      skill.range = matchup % 2 == 0 ? "line" : "ring";
      Enemy enemy;
      enemy.weight = {random.from_to(0, 4)};
      if (random.from_to(0, 1) == 0) enemy.tags = {"marked"};
      Found found;
      for (const Fall& fall : search.falls(skill, enemy))
        found.emplace_back(fall.index, fall.notes);
      ASSERT_TRUE(found == by_stepping_every_case(arena, skill, enemy)) << round << " " << matchup;
      falls += found.size();
    }
  }
  EXPECT_GT(falls, 20'000);
}

}  // namespace

}  // namespace arkshift::test

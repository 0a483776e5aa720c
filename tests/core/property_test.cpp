#include <gtest/gtest.h>

#include <algorithm>

#include "support/random_physics.hpp"
#include "support/shot.hpp"

namespace arkshift::test {
namespace {

Shot random_shot(Random& random, int most_hits) {
  Shot shot;
  Frame frame = 0;
  for (int count = random.from_to(1, most_hits); count > 0;
       --count, frame += random.from_to(0, 20)) {
    shot.hits.push_back({random_shift(random), Force{random.from_to(-1, 5)}, 0, random.point(3),
                         random.up_to(Facing::down), frame});
  }
  shot.target.position = random.point(3);
  return shot.against(random.from_to(0, 4));
}

template <class Transform>
void expect_symmetry(Transform transform) {
  Random random(1);
  for (int i = 0; i < 5000; ++i) {
    const Shot shot = random_shot(random, 3);
    Shot image = shot;
    image.target.position = transform(shot.target.position);
    for (Hit& hit : image.hits) {
      hit.position = transform(hit.position);
      const Vec2 ahead = transform(unit_vector(hit.facing));
      for (const Facing way : {Facing::right, Facing::left, Facing::up, Facing::down}) {
        if (unit_vector(way) == ahead) hit.facing = way;
      }
    }
    const Result result = shot.run();
    const Result mirrored = image.run();
    ASSERT_EQ(mirrored.end, transform(result.end)) << i;
    ASSERT_EQ(mirrored.frames, result.frames) << i;
    ASSERT_EQ(mirrored.outcome, result.outcome) << i;
  }
}

TEST(Property, OpenGroundIsMirrorSymmetric) {
  expect_symmetry([](Vec2 v) { return Vec2{v.x, -v.y}; });
  expect_symmetry([](Vec2 v) { return Vec2{-v.x, v.y}; });
}

TEST(Property, OpenGroundIsSymmetricUnderQuarterTurns) { expect_symmetry(perpendicular); }

TEST(Property, AHeavierEnemyNeverGoesFurtherUnderAPush) {
  Random random(2);
  for (int i = 0; i < 5000; ++i) {
    const Shot shot =
        random_shot(random, 1).with([](Shot& s) { s.hits[0].shift.action = Action::push; });
    const int weight = random.from_to(-3, 8);
    ASSERT_LE(shot.against(weight + 1).run().distance, shot.against(weight).run().distance) << i;
  }
}

TEST(Property, ATracedRunWhichSkipsNoFrameEndsTheSame) {
  Random random(8);
  for (int i = 0; i < 20000; ++i) {
    Shot shot = random_shot(random, 3);
    if (i % 2 == 0) shot.rules.rule_set = RuleSet::client;
    if (i % 3 == 0) shot.target.immune_from_frame = random.from_to(0, 40);
    Trace trace;
    const Result traced = shot.run(&trace);
    const Result quick = shot.run();
    ASSERT_EQ(std::tie(quick.end, quick.frames, quick.outcome, quick.arrival_frame),
              std::tie(traced.end, traced.frames, traced.outcome, traced.arrival_frame))
        << i;
  }
}

TEST(Property, EveryRunEndsWithinWhatItsHitsAllow) {
  Random random(3);
  for (int i = 0; i < 5000; ++i) {
    const Shot shot = random_shot(random, 6);
    const Result result = (i % 2 == 0 ? shot : shot.as_client()).run();
    // A hit lasts at most 30 frames and adds at most 46 tiles/s, which friction ends in 282 more.
    ASSERT_LE(result.frames, std::ssize(shot.hits) * (30 + 282)) << i;
    ASSERT_FALSE(result.ran_out_of_frames) << i;
    ASSERT_TRUE(std::isfinite(result.distance)) << i;
  }
}

TileMap random_map(Random& random, bool has_fence) {
  TileMap map{random.from_to(1, 7), random.from_to(1, 7), {}, {}};
  for (int tile = 0; tile < map.width * map.height; ++tile) {
    map.tiles.push_back(random.from_to(0, 2) == 0    ? Tile::solid
                        : random.from_to(0, 12) == 0 ? Tile::pit
                                                     : Tile::ground);
  }
  if (has_fence)
    map.fences.push_back({{random.from_to(0, map.width - 1), 0}, random.up_to(Facing::down)});
  return map;
}

Vec2 random_point_on(const TileMap& map, Random& random) {
  return {random.between(-0.5, map.width - 0.5), random.between(-0.5, map.height - 0.5)};
}

/// Measured from the capsule to each tile, without the program's own notion of a wall.
double gap_to_walls(const TileMap& map, Vec2 position) {
  double gap = 1e9;
  for (int y = -1; y <= map.height; ++y) {
    for (int x = -1; x <= map.width; ++x) {
      if (map.at({x, y}) != Tile::solid) continue;
      const double across = std::max(0.0, std::abs(position.x - x) - 0.5);
      const double upright = std::max({0.0, y - 0.5 - position.y, position.y - 0.2 - (y + 0.5)});
      gap = std::min(gap, std::hypot(across, upright) - 0.1);
    }
  }
  return gap;
}

TEST(Property, NoEnemyIsEverInsideAWallOrOffTheMap) {
  Random random(4);
  int contacts = 0;
  for (int i = 0; i < 6000; ++i) {
    Shot shot = random_shot(random, 3).at_rate(
        std::array{2.0, 30.0, 30.0, 120.0}[static_cast<std::size_t>(i) % 4]);
    shot.rules.move_multiplier = i % 7 == 0 ? 20 : 0.5;
    shot.rules.wall_friction = i % 5 == 0 ? 0 : 0.4;
    const TileMap map = random_map(random, i % 3 == 0);
    shot.target.position = random_point_on(map, random);
    const Terrain terrain(map);
    if (terrain.is_blocked(shot.target.position)) continue;
    shot.map = map;
    Trace trace;
    contacts += shot.run(&trace).hit_wall ? 1 : 0;
    for (const Trace::Step& step : trace.steps) {
      ASSERT_TRUE(map.contains(tile_under(step.position))) << i;
      ASSERT_GE(gap_to_walls(map, step.position), 0.005 - 1e-8) << i;
      ASSERT_FALSE(terrain.is_blocked(step.position)) << i;
    }
  }
  EXPECT_GT(contacts, 1000);
}

TEST(Property, TheIndexOfSurfacesFindsWhatTryingThemAllFinds) {
  Random random(9);
  int contacts = 0;
  int shortcuts = 0;
  for (int i = 0; i < 400; ++i) {
    const Terrain terrain(random_map(random, i % 2 == 0));
    const SurfaceIndex& index = terrain.outline();
    Vec2 from = random_point_on(terrain.map(), random);
    // A random walk, so that many steps start on a surface, and some run exactly along it.
    for (int steps = 0; steps < 300 && !terrain.is_blocked(from); ++steps) {
      Vec2 step = random.point(steps % 5 == 0 ? 0.9 : 0.25);
      if (steps % 3 == 0) (steps % 2 == 0 ? step.x : step.y) = 0;
      Contact expected;
      for (const Surface& surface : index.surfaces()) {
        if (surface.faces(step)) surface.meet(from, step, expected);
      }
      const Contact found = index.first_contact(from, step);
      ASSERT_EQ(std::tie(found.share, found.normal), std::tie(expected.share, expected.normal))
          << i;
      const bool is_clear = index.is_surely_clear(from, step);
      ASSERT_TRUE(!is_clear || expected.share == 1) << i;
      contacts += expected.share < 1 ? 1 : 0;
      shortcuts += is_clear ? 1 : 0;
      from = from + step * expected.share;
    }
  }
  EXPECT_GT(contacts, 5000);
  EXPECT_GT(shortcuts, 5000);
}

}  // namespace
}  // namespace arkshift::test

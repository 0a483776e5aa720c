#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "support/random.hpp"
#include "support/shot.hpp"
#include "support/wall_pushes.hpp"

namespace arkshift::test {
namespace {

struct Agreement {
  double cases = 0;
  double within_002 = 0;
  double within_005 = 0;
  double on_falling = 0;

  void add(const Result& ours, const Ending& theirs) {
    const double gap = length(ours.end - theirs.position);
    cases += 1;
    within_002 += gap <= 0.02 ? 1 : 0;
    within_005 += gap <= 0.05 ? 1 : 0;
    on_falling += (ours.outcome == Outcome::fell) == theirs.fell ? 1 : 0;
  }
};

/// What the capsule passes within a frame's travel of: a wall's outer corner, a seam between two
/// tiles of a straight wall, or neither.
std::string landmark_on(const Trace& trace, const TileMap& map) {
  std::string landmark = "neither";
  for (const Trace::Step& step : trace.steps) {
    for (const double drop : {0.0, 0.1, 0.2}) {
      const Vec2 centre = step.position - Vec2{0, drop};
      const TileIndex low = tile_under(centre - Vec2{0.5, 0.5});
      if (length(centre - low.centre() - Vec2{0.5, 0.5}) > 0.2) continue;
      const auto solid = [&](int x, int y) {
        return map.at({low.x + x, low.y + y}) == Tile::solid ? 1 : 0;
      };
      const int count = solid(0, 0) + solid(1, 0) + solid(0, 1) + solid(1, 1);
      if (count == 1) return "corner";
      if (count == 2 && solid(0, 0) != solid(1, 1)) landmark = "seam";
    }
  }
  return landmark;
}

/// Prints the figures of docs/mechanics.md.
std::map<std::string, Agreement> compare_with_box2d(Capsule capsule) {
  const Rules rules;
  std::map<std::string, Agreement> groups;
  for (const WallPushes& pushes : wall_pushes_on_real_maps(250)) {
    const std::vector<Ending> endings =
        Box2dMap(pushes.terrain.map(), 1, capsule).run(pushes.launches);
    for (std::size_t i = 0; i < endings.size(); ++i) {
      Trace trace;
      const Result result = Simulator().run(pushes.scene(i, rules), trace);
      groups["all"].add(result, endings[i]);
      groups[landmark_on(trace, pushes.terrain.map())].add(result, endings[i]);
    }
  }
  for (const auto& [name, group] : groups) {
    fmt::print(
        "{:>8}: {:>6} pushes, {:.1f}% within 0.02, {:.1f}% within 0.05, {:.1f}% agree on falling\n",
        name, group.cases, 100 * group.within_002 / group.cases,
        100 * group.within_005 / group.cases, 100 * group.on_falling / group.cases);
  }
  return groups;
}

TEST(Box2d, AgreesOnPushesThatTouchWallsOfRealMaps) {
  const Agreement all = compare_with_box2d(Capsule::one_shape).at("all");
  EXPECT_GE(all.cases, 10000);
  EXPECT_GE(all.within_002 / all.cases, 0.90);
  EXPECT_GE(all.within_005 / all.cases, 0.95);
  EXPECT_GE(all.on_falling / all.cases, 0.99);
}

TEST(Box2d, AgreesAwayFromCornersAndSeamsWhateverStandsForTheCapsule) {
  const auto groups = compare_with_box2d(Capsule::three_shapes);
  EXPECT_GE(groups.at("neither").within_005 / groups.at("neither").cases, 0.99);
  EXPECT_GE(groups.at("all").on_falling / groups.at("all").cases, 0.99);
}

TEST(Box2d, AgreesOnHookPulls) {
  Random random(5);
  std::vector<Pull> pulls;
  std::vector<Vec2> ours;
  for (int i = 0; i < 2000; ++i) {
    const int level = random.from_to(-1, 3);
    pulls.push_back(
        {{random.between(1, 4), random.between(-2, 2)}, level < 0 ? 10.0 : 40.0 + 2 * level});
    ours.push_back(pull(level).at(pulls.back().start.x, pulls.back().start.y).run().end);
  }
  const std::vector<Vec2> theirs = box2d_pulls(pulls, 64);
  for (std::size_t i = 0; i < ours.size(); ++i) ASSERT_LT(length(ours[i] - theirs[i]), 1e-4) << i;
}

}  // namespace
}  // namespace arkshift::test

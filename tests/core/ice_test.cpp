#include <gtest/gtest.h>

#include "support/shot.hpp"

namespace arkshift::test {
namespace {

Shot frozen(const Shot& shot) {
  return shot.with([](Shot& s) { s.target.is_frozen = true; });
}

Shot with_effect(const Shot& shot, TileEffect effect, const std::vector<TileIndex>& tiles) {
  return shot.with([&](Shot& s) {
    for (const TileIndex tile : tiles) s.map->effects[tile] = effect;
  });
}

// The figures are an independent model's, of the rule as it is read from the client.
TEST(Ice, HalvesTheFrictionOfTheFrozenAndOfNobodyElse) {
  struct Row {
    int level;
    std::array<std::pair<double, Frame>, 4> slides;  // effect and projectile; then both if Frozen
  };
  const std::vector<Row> rows{{-2, {{{0.08492, 5}, {0.11825, 6}, {0.18682, 11}, {0.22015, 12}}}},
                              {-1, {{{0.37363, 11}, {0.4403, 12}, {0.78123, 23}, {0.8479, 24}}}},
                              {0, {{{1.56247, 23}, {1.6958, 24}, {3.19287, 47}, {3.3262, 48}}}},
                              {1, {{{1.98705, 26}, {2.13705, 27}, {4.05052, 53}, {4.20052, 54}}}},
                              {2, {{{2.77347, 31}, {2.95013, 32}, {5.6364, 63}, {5.81307, 64}}}},
                              {3, {{{3.33058, 34}, {3.52392, 35}, {6.75912, 69}, {6.95246, 70}}}}};
  std::vector<TileIndex> lane(10);
  for (std::size_t x = 0; x < lane.size(); ++x) lane[x].x = static_cast<int>(x);
  for (const auto& [level, slides] : rows) {
    const Shot plain = push(level).on({".........."});
    const Shot on_ice = with_effect(plain, TileEffect::ice, lane);
    const std::array shots{on_ice.as_effect(), on_ice, frozen(on_ice).as_effect(), frozen(on_ice)};
    for (std::size_t i = 0; i < shots.size(); ++i) {
      EXPECT_NEAR(shots[i].run().distance, slides[i].first, 1e-5) << level << " " << i;
      EXPECT_EQ(shots[i].run().frames, slides[i].second) << level << " " << i;
    }
    EXPECT_NEAR(frozen(plain).run().distance, slides[1].first, 1e-5) << level;
  }
}

// The layout of the game's tutorial on corners, which is built for this to happen.
TEST(Ice, InBiTr2AFrozenEnemyRoundsTheCornerAndFallsAndAnyOtherStopsShort) {
  const Shot blown = push(1)
                         .against(1)
                         .as_effect()
                         .from(5, 1)
                         .facing(Facing::up)
                         .at(5, 2)
                         .on({"#OOO######", "....##O###", "#...#..###", "#...##.###", "#...#..O##",
                              "##.##.####", "##....####", "##########"});
  const Shot shot = with_effect(with_effect(blown, TileEffect::ice, {{5, 2}, {6, 3}}),
                                TileEffect::ice_lt, {{5, 3}});
  EXPECT_EQ(frozen(shot).run().outcome, Outcome::fell);
  EXPECT_EQ(tile_under(frozen(shot).run().end), (TileIndex{7, 3}));
  EXPECT_EQ(shot.run().outcome, Outcome::moved);
  EXPECT_GT(shot.run().end.x, 5.2);
}

TEST(Ice, TheFourCornersAreMirrorImages) {
  const auto end_of = [](TileEffect corner, int from_y) {
    const Shot shot = push(0)
                          .along(Direction::fixed)
                          .at(3, from_y)
                          .facing(from_y < 3 ? Facing::up : Facing::down)
                          .on(std::vector<std::string>(7, "......."));
    return with_effect(shot, corner, {{3, 3}}).run().end - Vec2{3, 3};
  };
  const Vec2 end = end_of(TileEffect::ice_lt, 2);
  EXPECT_GT(end.x, 0.2);
  EXPECT_NEAR(length(end_of(TileEffect::ice_rt, 2) - Vec2{-end.x, end.y}), 0, 1e-9);
  EXPECT_NEAR(length(end_of(TileEffect::ice_lb, 4) - Vec2{end.x, -end.y}), 0, 1e-9);
  EXPECT_NEAR(length(end_of(TileEffect::ice_rb, 4) - Vec2{-end.x, -end.y}), 0, 1e-9);
}

}  // namespace
}  // namespace arkshift::test

#include <gmock/gmock.h>

#include <set>

#include "core/routes/route_map.hpp"
#include "support/random_map.hpp"

namespace arkshift::test {
namespace {

std::vector<bool> all_but_solid(const TileMap& map) {
  std::vector<bool> walkable;
  walkable.reserve(map.tiles.size());
  for (const Tile tile : map.tiles) walkable.push_back(tile != Tile::solid);
  return walkable;
}

TileMap ground(int width, int height, const std::vector<TileIndex>& others = {},
               Tile other = Tile::solid) {
  TileMap map{
      width, height, std::vector(static_cast<std::size_t>(width * height), Tile::ground), {}};
  for (const TileIndex tile : others) map.tiles[map.offset_of(tile)] = other;
  return map;
}

std::optional<TileIndex> first_heading(const TileMap& map, TileIndex from, TileIndex to) {
  const Walkways ways(map, all_but_solid(map));
  return Headings(ways, to).from(from);
}

std::vector<Vec2> points_of(const TileMap& map, const Route& route) {
  return RouteMap({all_but_solid(map), {}, {}, {route}, {{"e", 1, 0}}}, Terrain(map), false)
      .points();
}

// Both are cases of wfrfred/ArkBattle's analysis of the client.
TEST(Headings, AreThoseThatTheClientsAnalysisGives) {
  EXPECT_EQ(first_heading(ground(5, 2, {{0, 1}}), {0, 0}, {4, 1}), (TileIndex{4, 0}));
  EXPECT_EQ(first_heading(ground(4, 4, {{1, 1}, {2, 2}, {2, 3}}), {1, 3}, {3, 3}),
            (TileIndex{0, 3}));
}

TEST(Headings, AvoidAPitUnlessThereIsNoOtherWay) {
  EXPECT_EQ(first_heading(ground(3, 2, {{1, 0}}, Tile::pit), {0, 0}, {2, 0}), (TileIndex{0, 1}));
  EXPECT_EQ(first_heading(ground(3, 1, {{1, 0}}, Tile::pit), {0, 0}, {2, 0}), (TileIndex{1, 0}));
  EXPECT_EQ(first_heading(ground(3, 1, {{2, 0}}), {0, 0}, {2, 0}), std::nullopt);
}

TEST(Routes, HaveAPointEveryFifthOfATileAndEndBeforeAPit) {
  EXPECT_THAT(points_of(ground(4, 1, {{1, 0}}, Tile::pit), {{0, 0}, {}, {3, 0}}),
              testing::ElementsAre(Vec2{0, 0}, Vec2{0.2, 0}, Vec2{0.4, 0}));
}

TEST(Routes, SkipACheckpointWithNoWayAndTheWalkBetweenPortals) {
  using Kind = Checkpoint::Kind;
  const Route route{{0, 0},
                    {{Kind::move, {2, 0}, {}},
                     {Kind::move, {0, 0}, {0.2, 0}},
                     {Kind::disappear, {}, {}},
                     {Kind::move, {1, 0}, {}},
                     {Kind::appear, {3, 0}, {}}},
                    {3, 0}};
  EXPECT_THAT(points_of(ground(4, 1, {{2, 0}}), route),
              testing::ElementsAre(Vec2{0, 0}, Vec2{0.2, 0}, Vec2{3, 0}));
}

TEST(Routes, BelongToTheEnemiesThatTheModeSends) {
  const TileMap map = ground(3, 2);
  const Waves waves{all_but_solid(map),
                    {},
                    {},
                    {{{0, 0}, {}, {2, 0}}, {{0, 1}, {}, {2, 1}}},
                    {{"low", 2, 0},
                     {"low", 3, 0, StageMode::challenge},
                     {"high", 1, 1, StageMode::challenge},
                     {"flyer", 4, {}}}};
  const RouteMap normal(waves, Terrain(map), false);
  const RouteMap challenge(waves, Terrain(map), true);
  EXPECT_EQ(normal.traffic_of("low").spawns, 2);
  EXPECT_EQ(challenge.traffic_of("low").spawns, 5);
  EXPECT_EQ(normal.points().size(), 11);
  EXPECT_EQ(challenge.points().size(), 22);
  EXPECT_FALSE(challenge.traffic_of("low").has(challenge.points_on({1, 1}).front()));
  EXPECT_EQ(normal.traffic_of("flyer").spawns, 4);
  EXPECT_TRUE(normal.traffic_of("flyer").passes.empty());
}

/// Written from the map alone, apart from Walkways.
bool can_step(const TileMap& map, TileIndex from, TileIndex to) {
  return map.at(to) != Tile::solid &&
         std::none_of(map.fences.begin(), map.fences.end(), [&](const Fence& fence) {
           const TileIndex beyond = tile_under(fence.tile.centre() + unit_vector(fence.side));
           return (fence.tile == from && beyond == to) || (fence.tile == to && beyond == from);
         });
}

bool has_way(const TileMap& map, TileIndex from, TileIndex to) {
  std::set<TileIndex> seen{from};
  for (std::vector<TileIndex> open{from}; !open.empty();) {
    const TileIndex tile = open.back();
    open.pop_back();
    for (const TileIndex side : {TileIndex{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      if (can_step(map, tile, tile + side) && seen.insert(tile + side).second)
        open.push_back(tile + side);
    }
  }
  return seen.contains(to);
}

/// A step across a corner may pass either side of it.
bool is_allowed(const TileMap& map, TileIndex from, TileIndex to) {
  const auto by_way_of = [&](TileIndex middle) {
    return can_step(map, from, middle) && can_step(map, middle, to);
  };
  return from.x == to.x || from.y == to.y ? can_step(map, from, to)
                                          : by_way_of({from.x, to.y}) || by_way_of({to.x, from.y});
}

TEST(Walks, OnRandomMapsEndReachTheirGoalIfTheyCanAndCrossNothingClosed) {
  Random random(12);
  int arrivals = 0;
  int blocked = 0;
  for (int round = 0; round < 4000; ++round) {
    const TileMap map = random_map(random);
    const auto any_tile = [&] {
      return TileIndex{random.from_to(0, map.width - 1), random.from_to(0, map.height - 1)};
    };
    const Route route{any_tile(), {}, any_tile()};
    if (map.at(route.start) == Tile::solid) continue;
    const Walkways ways(map, all_but_solid(map));
    const Stretch walk = Walker(ways).walk(route).front();

    const bool can_arrive = has_way(map, route.start, route.end);
    ++(can_arrive ? arrivals : blocked);
    ASSERT_EQ(walk.back(), (can_arrive ? route.end : route.start).centre()) << round;
    ASSERT_LE(walk.size(), 20 * map.tiles.size()) << round;
    for (std::size_t i = 1; i < walk.size(); ++i) {
      ASSERT_LE(length(walk[i] - walk[i - 1]), 0.05 + 1e-6) << round;
      ASSERT_TRUE(is_allowed(map, tile_under(walk[i - 1]), tile_under(walk[i]))) << round;
    }
  }
  EXPECT_GT(arrivals, 2000);
  EXPECT_GT(blocked, 300);
}

}  // namespace

}  // namespace arkshift::test

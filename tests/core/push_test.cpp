#include <gtest/gtest.h>

#include <numbers>

#include "core/physics/angle.hpp"
#include "support/shot.hpp"

namespace arkshift::test {
namespace {

TEST(Push, TravelsTheSumOfItsFrameSpeeds) {
  const std::array<double, 6> speeds{1, 2, 4, 4.5, 5.3, 5.8};
  int force = -2;
  for (const double speed : speeds) {
    EXPECT_NEAR(push(force).run().distance, series_distance(speed), 1e-12);
    EXPECT_NEAR(push(force++).as_effect().run().distance, series_distance(speed) - speed / 30,
                1e-12);
  }
}

TEST(Push, ConvergesOnTheClosedFormAtAHighFrameRate) {
  for (const auto& [force, speed] : {std::pair{-2, 1.0}, {0, 4.0}, {3, 5.8}}) {
    const double limit = speed * speed / (2 * 4.905);
    const Shot shot = push(force).with([](Shot& s) { s.rules.stop_speed = 0; });
    for (const double rate : {300.0, 3000.0, 30000.0}) {
      // Each frame moves at its starting speed, which adds half a frame of the first speed in all.
      EXPECT_NEAR(shot.at_rate(rate).run().distance, limit, 0.51 * speed / rate);
    }
    EXPECT_NEAR(shot.run().formula_distance.value_or(0), limit, 1e-12);
  }
}

TEST(Push, FromBehindTurnsRelativeAndLosesTwoLevels) {
  const Result result = push(1).as_effect().against(1).at(-0.5, 0).run();
  EXPECT_EQ(result.applied_direction, Direction::relative);
  EXPECT_EQ(result.level.value(), -2);
  EXPECT_NEAR(result.end.x, -0.5 - 0.08492, 5e-6);
  EXPECT_EQ(result.end.y, 0);
}

TEST(Push, StaysDirectionalAtExactly45DegreesHoweverThatIsWritten) {
  const Vec2 diagonal = unit_vector(Degrees{45}) * 1.7;
  for (const Shot& shot : {push(1).at(1, 1), push(1).at(2, -2), push(1).from(1, 2).at(1.3, 2.3),
                           push(1).from(7, 300).at(7 + diagonal.x, 300 + diagonal.y)}) {
    EXPECT_EQ(shot.run().applied_direction, Direction::directional);
  }
  EXPECT_EQ(push(1).at(1, 1.000001).run().applied_direction, Direction::relative);
}

TEST(Push, ThePenaltyComesOffBeforeTheClamp) { EXPECT_EQ(push(4).at(0, 1).run().level.value(), 2); }

TEST(Push, EachDirectionFollowsItsOwnLine) {
  const double far = series_distance(4);
  const auto expect_move = [](const Shot& shot, Vec2 expected) {
    EXPECT_NEAR(length(shot.run().end - shot.target.position - expected), 0, 1e-12);
  };
  expect_move(push(0).along(Direction::relative).at(-3, 4), Vec2{-0.6, 0.8} * far);
  expect_move(push(0).along(Direction::inward).at(0, 1), {0, -far});
  expect_move(push(0).along(Direction::facing).at(0, 1), {far, 0});
  expect_move(push(0).along(Direction::facing).at(0, 0.2), {0, series_distance(1)});
  expect_move(push(0).along(Direction::fixed).facing(Facing::down).at(0, 0.1), {0, -far});
}

TEST(Push, AtDistanceZeroUnbalancesWithoutMoving) {
  const Result result = push(0).along(Direction::relative).at(0, 0).run();
  EXPECT_EQ(result.distance, 0);
  EXPECT_EQ(result.frames, 3);
}

TEST(Push, TheClientKeepsOnlySomeDiagonals) {
  const auto stays = [](Facing way, double x, double y) {
    return push(0).as_client().facing(way).at(x, y).run().applied_direction ==
           Direction::directional;
  };
  EXPECT_TRUE(stays(Facing::up, 1, 1) && stays(Facing::up, -1, 1));
  EXPECT_TRUE(stays(Facing::right, 1, -1) && !stays(Facing::right, 1, 1));
  EXPECT_TRUE(stays(Facing::down, -1, -1) && !stays(Facing::down, 1, -1));
  EXPECT_FALSE(stays(Facing::left, -1, 1) || stays(Facing::left, -1, -1));
}

TEST(Push, AQuarterTileAwayIsTooCloseOnlyForTheClient) {
  EXPECT_EQ(push(0).at(0.25, 0).run().deflection, Deflection::none);
  EXPECT_EQ(push(0).at(0.25, 0).as_client().run().deflection, Deflection::too_close);
  EXPECT_EQ(push(0).at(0.249, 0).run().deflection, Deflection::too_close);
}

TEST(Machine, OutcomesComeInTheirStatedOrder) {
  EXPECT_EQ(push(0).against(3).against(Body::immune).run().outcome, Outcome::immune);
  EXPECT_EQ(push(0).against(3).against(Body::fixed).run().outcome, Outcome::too_heavy);
  EXPECT_EQ(push(0).against(Body::fixed).run().outcome, Outcome::fixed);
  const Shot assisted = push(0).against(3).then(push(3), 4);
  EXPECT_EQ(assisted.run().outcome, Outcome::moved);
  // Immunity wards off the only hit that has force, so the enemy never moves.
  EXPECT_EQ(assisted.with([](Shot& s) { s.target.immune_from_frame = 1; }).run().outcome,
            Outcome::too_heavy);
}

TEST(Machine, APullWithoutForceGetsNoCreditForAnAssistThatBringsTheEnemyIn) {
  const Shot shot = pull(0).against(3).then(push(3).along(Direction::inward), 0);
  EXPECT_NEAR(shot.run().end.x, 2 - series_distance(4), 1e-12);  // 0.30: in the stop zone
  EXPECT_EQ(shot.run().outcome, Outcome::moved);
  EXPECT_EQ(shot.run().arrival_frame, std::nullopt);
}

TEST(Machine, AStaticBodyIsUnbalancedButNeverMoves) {
  EXPECT_EQ(push(3).against(Body::fixed).run().frames, 3);
  EXPECT_EQ(pull(3).against(Body::fixed).run().frames, 30);
  EXPECT_EQ(pull(3).against(Body::fixed).run().distance, 0);
  EXPECT_EQ(pull(3).against(Body::immune).run().frames, 0);
}

TEST(Machine, PushesInOneFrameAddAsVectors) {
  const Result result = push(0).then(push(0).along(Direction::fixed).facing(Facing::up), 0).run();
  EXPECT_NEAR(result.distance, series_distance(4 * std::numbers::sqrt2), 1e-12);
  EXPECT_NEAR(result.end.x - 1, result.end.y, 1e-12);
}

TEST(Machine, AHitLongAfterTheFirstStartsFromRest) {
  const Result result = push(0).then(push(-1), 1'000'000'000).run();
  EXPECT_NEAR(result.distance, series_distance(4) + series_distance(2), 1e-12);
  EXPECT_EQ(result.frames, 24 + 12);
}

TEST(Machine, ALaterHitRestartsTheTenthOfASecond) {
  EXPECT_EQ(push(0).against(Body::fixed).then(push(0), 2).run().frames, 5);
}

TEST(Machine, ImmunityGainedInFlightStopsTheEnemyAndWardsOffLaterHits) {
  const Result result =
      push(0).then(push(3), 6).with([](Shot& s) { s.target.immune_from_frame = 2; }).run();
  EXPECT_NEAR(result.distance, (4 + 4 - 4.905 / 30) / 30, 1e-12);
  EXPECT_EQ(result.frames, 2);
  EXPECT_EQ(result.outcome, Outcome::moved);
}

TEST(Machine, WithoutFrictionTheRunEndsAtTheFrameLimit) {
  EXPECT_TRUE(
      push(0).with([](Shot& s) { s.rules.friction_coefficient = 0; }).run().ran_out_of_frames);
}

TEST(Angle, AgreesWithTheLibraryAllRoundTheCircle) {
  for (int tenth = -7200; tenth <= 7200; tenth += 7) {
    const double radians = tenth * std::numbers::pi / 1800;
    const Vec2 vector = unit_vector(Degrees{tenth / 10.0});
    ASSERT_NEAR(length(vector - Vec2{std::cos(radians), std::sin(radians)}), 0, 1e-14);
    ASSERT_NEAR(angle_of(vector).value,
                std::atan2(vector.y + 0.0, vector.x) * 180 / std::numbers::pi, 1e-12);
  }
  EXPECT_EQ(unit_vector(Degrees{90}), (Vec2{0, 1}));
}

}  // namespace
}  // namespace arkshift::test

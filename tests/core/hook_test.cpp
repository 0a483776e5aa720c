#include <gtest/gtest.h>

#include <algorithm>

#include "support/shot.hpp"

namespace arkshift::test {
namespace {

/// Runge-Kutta on d'' = 4.905 - F (d / d0)^power, for as long as the enemy moves inward.
double integrate(double force, double start, int power, double seconds) {
  constexpr double step = 1e-5;
  const auto acceleration = [&](double d) { return 4.905 - force * std::pow(d / start, power); };
  double d = start;
  double v = 0;
  for (int i = 0; i * step < seconds - step / 2 && v <= 0; ++i) {
    const double a1 = acceleration(d);
    const double a2 = acceleration(d + v * step / 2);
    const double a3 = acceleration(d + v * step / 2 + a1 * step * step / 4);
    const double a4 = acceleration(d + v * step + a2 * step * step / 2);
    d += v * step + (a1 + a2 + a3) * step * step / 6;
    v += (a1 + 2 * a2 + 2 * a3 + a4) * step / 6;
  }
  return start - d + (v < 0 ? v * v / (2 * 4.905) : 0);  // what speed is left runs out by friction
}

TEST(Hook, ConvergesOnItsDifferentialEquationForEveryEase) {
  for (int power = 1; power <= 5; ++power) {
    const Shot shot = pull(-1).at(4.5, 0).with([&](Shot& s) {
      s.hits[0].shift.ease = static_cast<Ease>(power - 1);
      s.rules.stop_speed = 0;
    });
    const double expected = integrate(10, 4, power, 1);
    EXPECT_NEAR(shot.at_rate(1000).run().distance, expected, 2e-2) << power;
    EXPECT_NEAR(shot.at_rate(100'000).run().distance, expected, 2e-4) << power;
  }
}

TEST(Hook, TowardTheOperatorItselfGivesTheArticlesReading) {
  EXPECT_NEAR(pull(-1).with([](Shot& s) { s.hits[0].shift.pull_offset = 0; }).run().distance, 0.747,
              5e-4);
}

TEST(Hook, LastsThirtyFramesOrFifteenWhenWeak) {
  EXPECT_EQ(pull(0).run().frames, 30);
  EXPECT_EQ(pull(-2).run().frames, 15);
  EXPECT_EQ(pull(0).with([](Shot& s) { s.hits[0].shift.pull_seconds = 1.3; }).run().frames, 39);
}

TEST(Hook, BrakesInsideTheZoneWithoutBeingClippedToIt) {
  Trace trace;
  const Result result = pull(3).run(&trace);
  ASSERT_EQ(result.outcome, Outcome::arrived);
  const auto arrival = static_cast<std::size_t>(result.arrival_frame.value_or(0));
  EXPECT_GT(trace.steps.at(arrival - 1).position.x, std::sqrt(0.45));
  EXPECT_LT(result.end.x, std::sqrt(0.45) - 1e-3);
  EXPECT_EQ(trace.steps.at(arrival).position, result.end);
}

TEST(Hook, TwoHooksCannotBrake) {
  Trace trace;
  pull(3).then(pull(3), 0).run(&trace);
  EXPECT_DOUBLE_EQ(trace.steps.front().force, 2 * 46);
  EXPECT_TRUE(std::any_of(trace.steps.begin(), trace.steps.end(),
                          [](const Trace::Step& step) { return step.position.x < -0.7; }));
}

TEST(Hook, ANetLetsGoOnArrival) {
  const Result hook = pull(1).run();
  const Result net = pull(1).as_net().run();
  EXPECT_EQ(net.end, hook.end);
  EXPECT_EQ(net.frames, hook.arrival_frame.value_or(0) + 1);
}

TEST(Hook, ANetDoesNothingToAnEnemyThatStartsInTheZone) {
  const Result result = pull(1).as_net().at(0.6, 0).run();
  EXPECT_EQ(result.frames, 0);
  EXPECT_EQ(result.outcome, Outcome::arrived);
  EXPECT_EQ(pull(1).at(0.6, 0).run().frames, 30);
}

TEST(Hook, TheCircleAroundThePullPointIsPartOfTheZone) {
  const Shot shot = pull(1).with([](Shot& s) { s.hits[0].shift.stop_radius_squared = 0; });
  EXPECT_EQ(shot.at(0.54, 0).run().distance, 0);
  EXPECT_GT(shot.at(0.56, 0).run().distance, 0);
}

TEST(Hook, IsNeverStrongerThanWhereItLanded) {
  Trace trace;
  pull(-1).then(push(3), 0).run(&trace);
  EXPECT_GT(trace.steps.at(3).position.x, 2);
  EXPECT_DOUBLE_EQ(trace.steps.at(3).force, 10);
}

TEST(Hook, TheClientTimesItWithoutThePlacementsBonus) {
  const Shot shot =
      pull(-2).against(Body::fixed).with([](Shot& s) { s.hits[0].placement_bonus = 1; });
  EXPECT_EQ(shot.run().frames, 30);
  EXPECT_EQ(shot.as_client().run().frames, 15);
}

TEST(Hook, TheClientBrakesOnlyOnce) {
  // A push at 1 tile/s meets an enemy that the hook already holds.
  const Shot shot = pull(1).at(0.3, 0).then(push(-2).along(Direction::fixed), 10);
  EXPECT_NEAR(shot.run().distance, 1.0 / 30, 1e-12);
  EXPECT_NEAR(shot.as_client().run().distance, series_distance(1) + (1 - 6 * 4.905 / 30) / 30,
              1e-12);
}

// Both figures are from the lectures that show these two skills in the running game.
TEST(Hook, ATimedPullIsNeverShortenedEndsTwoFramesEarlyAndStopsDead) {
  const auto timed = [](int level) {
    return pull(level).with([](Shot& s) {
      s.hits[0].shift.is_timed_pull = true;
      s.hits[0].shift.pull_seconds = 0.5;
      s.hits[0].shift.weak_pull_seconds = 0.1;
    });
  };
  const Shot vortex = timed(0).with([](Shot& s) {
    s.hits[0].shift.pull_offset = 0;
    s.hits[0].shift.stop_radius_squared = 0.05 * 0.05;
  });
  EXPECT_NEAR(vortex.run().distance, 1.70, 0.005);
  EXPECT_NEAR(timed(-1).run().distance, 0.38, 0.005);
  EXPECT_EQ(timed(-1).run().frames, 13);
  EXPECT_EQ(timed(-2).run().frames, 13);
}

}  // namespace
}  // namespace arkshift::test

#include <fmt/format.h>

#include <algorithm>

#include "bench/report.hpp"
#include "support/random.hpp"
#include "support/wall_pushes.hpp"

namespace arkshift::bench {
namespace {

using Points = std::vector<Vec2>;
constexpr int rounds = 5;

std::string hash_of(const Points& points) {
  const std::string_view bytes(reinterpret_cast<const char*>(points.data()),
                               points.size() * sizeof(Vec2));
  return fmt::format("{:016x}", std::hash<std::string_view>()(bytes));
}

double share_within(const Points& ours, const Points& theirs, double tolerance) {
  double close = 0;
  for (std::size_t i = 0; i < ours.size(); ++i)
    close += length(ours[i] - theirs[i]) <= tolerance ? 1 : 0;
  return close / static_cast<double>(ours.size());
}

/// Box2D is tried at each world size, and credited with its best.
void race(const Workload& ours, const std::function<std::string(std::size_t)>& box2d,
          const std::vector<std::size_t>& sizes, std::size_t cases, double target) {
  std::vector<Workload> workloads{ours};
  for (const std::size_t bodies : sizes) workloads.emplace_back([=] { return box2d(bodies); });
  const std::vector<Timing> timings = side_by_side(workloads, rounds);
  double best = timings[1].seconds;
  for (std::size_t i = 0; i < timings.size(); ++i) {
    print_timing(
        i == 0 ? "arkshift" : fmt::format("Box2D, {} to a world", sizes[i - 1]), timings[i],
        fmt::format("{:.3f} µs a case", 1e6 * timings[i].seconds / static_cast<double>(cases)));
    if (i > 0) best = std::min(best, timings[i].seconds);
  }
  print_target("times faster than Box2D", best / timings[0].seconds, false, target);
}

void hook_pulls() {
  constexpr std::size_t count = 1'000'000;
  fmt::print("A million different hook pulls on open ground, one thread\n");
  const Rules rules;
  test::Random random(7);
  std::vector<Hit> hits(5);
  for (std::size_t i = 0; i < hits.size(); ++i) {
    hits[i].shift.action = Action::pull;
    hits[i].force = {static_cast<int>(i) - 1};
  }
  std::vector<test::Pull> pulls;
  std::vector<Scene> scenes;
  for (std::size_t i = 0; i < count; ++i) {
    const Hit& hit = hits[static_cast<std::size_t>(random.from_to(0, 4))];
    pulls.push_back({{random.between(1, 4), random.between(-2, 2)},
                     hit.force.value < 0 ? 10.0 : 40.0 + 2 * hit.force.value});
    scenes.push_back(
        {&rules, nullptr, {pulls.back().start, Weight{}, Body::movable, false, {}}, {&hit, 1}});
  }
  Points ours(count);
  Points theirs;
  race(
      [&] {
        Simulator simulator;
        for (std::size_t i = 0; i < count; ++i) ours[i] = simulator.run(scenes[i]).end;
        return hash_of(ours);
      },
      [&](std::size_t bodies) { return hash_of(theirs = test::box2d_pulls(pulls, bodies)); },
      {64, 512}, count, 15);
  require(share_within(ours, theirs, 1e-3) > 0.999, "the pulls end where Box2D's do");
}

void wall_pushes() {
  constexpr std::size_t per_stage = 2000;
  const std::vector<test::WallPushes> stages = test::wall_pushes_on_real_maps(per_stage);
  const std::size_t count = stages.size() * per_stage;
  fmt::print("{} pushes that touch walls of {} real maps, one thread\n", count, stages.size());
  const Rules rules;
  Points ours;
  Points theirs;
  race(
      [&] {
        Simulator simulator;
        ours.clear();
        for (const test::WallPushes& pushes : stages) {
          for (std::size_t i = 0; i < per_stage; ++i)
            ours.push_back(simulator.run(pushes.scene(i, rules)).end);
        }
        return hash_of(ours);
      },
      [&](std::size_t bodies) {
        theirs.clear();
        for (const test::WallPushes& pushes : stages) {
          for (const test::Ending& ending :
               test::Box2dMap(pushes.terrain.map(), bodies).run(pushes.launches)) {
            theirs.push_back(ending.position);
          }
        }
        return hash_of(theirs);
      },
      {1, 4, 16}, count, 20);
  require(share_within(ours, theirs, 0.05) > 0.95, "the pushes end where Box2D's do");
}

}  // namespace

void physics_against_box2d() {
  hook_pulls();
  wall_pushes();
}

}  // namespace arkshift::bench

#include <gtest/gtest.h>

#include "cli/table_kinds.hpp"
#include "parse/yaml.hpp"
#include "read/config.hpp"
#include "sweep/sweep.hpp"

namespace arkshift::test {
namespace {

/// Counts the rows, and those whose shared answer is not what simulating that row alone gives.
struct Auditor {
  struct Chunk {
    std::size_t rows = 0;
    std::size_t wrong = 0;
  };

  static void take(Chunk& chunk, const Visit& visit) {
    Answer alone;
    Referee().ask(visit.run().question(), alone);
    const auto facts = [](const Answer& answer) {
      const Result& result = answer.result;
      return std::tuple(answer.placement.target, answer.force_bonus, answer.weight_bonus,
                        answer.damage, answer.notes, result.level.value(), result.end,
                        result.outcome, result.frames, result.hit_wall, result.path_length);
    };
    ++chunk.rows;
    if (facts(alone) != facts(visit.answer)) ++chunk.wrong;
  }

  void drain(Chunk& chunk) {
    total.rows += chunk.rows;
    total.wrong += chunk.wrong;
    chunk = {};
  }

  Chunk total = {};
  std::uint64_t simulations = 0;
};

std::unique_ptr<Plan> plan_of(const std::string& rest) {
  Diagnostics diagnostics;
  const auto source = std::make_shared<const Source>(
      Source{"test", "operators: [{file: rosters/operators.csv}]\n" + rest});
  return make_plan({InputFolder::builtin(), read_yaml(source, diagnostics)}, output_choices(),
                   diagnostics);
}

Auditor audit(const Plan& plan) {
  const Selection selection(plan, plan.tables.front().where);
  CaseBudget budget(plan);
  const CaseSpace space(selection, budget);
  Workers workers(2);
  Auditor auditor;
  auditor.simulations = sweep(space, all_cases_of(space), Depth::result, workers, auditor);
  return auditor;
}

TEST(Sharing, TheRealRostersNeedFewSimulationsAndEveryRowIsStillRight) {
  const auto plan =
      plan_of("enemies: [{file: rosters/enemies.csv}]\ngeometries: [{start_distance: 2}]");
  const Auditor auditor = audit(*plan);
  EXPECT_EQ(auditor.total.rows, plan->skills.size() * plan->enemies.size());
  EXPECT_EQ(auditor.total.wrong, 0);
  EXPECT_LT(auditor.simulations, auditor.total.rows / 30);
}

TEST(Sharing, HoldsWhereStagesRangesAndAssistsTellEntriesApart) {
  const Auditor auditor =
      audit(*plan_of("enemies: [{file: rosters/enemies.csv}]\n"
                     "geometries: [{stage: [2-8, 3-3], position: deployable, target: range, "
                     "only_stage_enemies: true, challenge: true,"
                     " assists: {action: pull, force: 1, bonus_tag: drone}}]"));
  EXPECT_GT(auditor.total.rows, 100'000);
  EXPECT_EQ(auditor.total.wrong, 0);
}

TEST(Sharing, CasesThatAFilterRulesOutAreNeverSimulated) {
  const Auditor auditor =
      audit(*plan_of("enemies: [{weights: {from: 0, to: 9}}]\ngeometries: [{name: a, "
                     "start_distance: [1, 2, 3]}, {name: b, start_distance: 1}]\n"
                     "tables: [{name: t, where: {operator: Shaw, skill_level: M3, slot: 1, "
                     "geometry: a, start_distance: 2, effective_level: 0}}]"));
  EXPECT_EQ(auditor.total.rows, 1);
  EXPECT_EQ(auditor.simulations, 1);
}

TEST(Workers, TheEarliestFailureIsTheOneReported) {
  Workers workers(8);
  std::vector<int> chunks(workers.slots());
  int next = 0;
  int drained = 0;
  try {
    workers.pipeline({chunks.size(),
                      [&](std::size_t slot) { return (chunks[slot] = next++) < 1000; },
                      [&](std::size_t slot, std::size_t /*thread*/) {
                        if (chunks[slot] >= 50) throw Error(std::to_string(chunks[slot]));
                      },
                      [&](std::size_t /*slot*/) { return static_cast<std::uint64_t>(++drained); }});
    ADD_FAILURE() << "nothing was thrown";
  } catch (const Error& error) {
    EXPECT_STREQ(error.what(), "error: 50");
  }
  EXPECT_EQ(drained, 50);
}

}  // namespace
}  // namespace arkshift::test

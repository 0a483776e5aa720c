#include <fmt/format.h>

#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

class Limit : public ProgramTest {
 protected:
  void expect_quick_refusal(const std::string& config, const std::string& message) const {
    write("c.yaml", config);
    const Finished finished =
        run({"generate", "c.yaml", "--threads", "2"}, {.memory_bytes = std::size_t{1} << 30U});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr(message));
    EXPECT_FALSE(has("output"));
#ifndef ARKSHIFT_SANITIZED
    EXPECT_LT(finished.seconds,
              8);  // of processor time on two threads, with room for a slow machine
#endif
  }

  static std::string repeated(const std::string& text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i) result += text;
    return result;
  }
};

TEST_F(Limit, OnFileSize) {
  expect_quick_refusal(std::string(3'000'000, '#'), "larger than the limit of 2 MiB");
  expect_quick_refusal(Sketch{.enemies = "[{file: /dev/zero}]"},
                       "limit of 16 MiB; raise it with `limits: {file_mib: N}`");
  write("e.csv",
        "name,weight,memo\n" + repeated(",," + std::string(1000, ' ') + "\n", 17'000) + "E,1,\n");
  expect_quick_refusal(Sketch{.enemies = "[{file: e.csv}]"}, "limit of 16 MiB");
  EXPECT_EQ(rows_of(Sketch{.enemies = "[{file: e.csv}]", .more = "limits: {file_mib: 20}"}).size(),
            1);
}

TEST_F(Limit, OnNesting) {
  expect_quick_refusal("a: " + std::string(2'000'000, '['), "nested too deeply");
  expect_quick_refusal(repeated("- ", 500'000), "nested too deeply here: the limit is 64");
}

TEST_F(Limit, OnAliasExpansion) {
  std::string config = "anchors:\n  - &a0 [x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 12; ++i)
    config += fmt::format("  - &a{} [{}x]\n", i, repeated(fmt::format("*a{}, ", i - 1), 9));
  expect_quick_refusal(config, "aliases expand to more than the limit of 500,000 values");
}

TEST_F(Limit, OnCases) {
  const std::string message =
      "limit of 1,000,000,000; if that is meant, raise it with `limits: {cases: N}`";
  expect_quick_refusal(Sketch{.geometries = "[{start_distance: {from: 0, to: 1000, step: 1e-9}, "
                                            "angle: {from: 0, to: 1e6, step: 1e-6}}]"},
                       message);
  expect_quick_refusal(
      Sketch{real_operators, real_enemies, "[{start_distance: {from: 1, to: 3000}}]"}, message);
  expect_quick_refusal(Sketch{.enemies = "[{weights: {from: 0, to: 1000000}}]"},
                       "limit of 100,000 stand-ins");
  const Sketch three{.geometries = "[{start_distance: [1, 2, 3]}]"};
  expect_quick_refusal(std::string(three) + "limits: {cases: 5}\ntables: [{name: a}, {name: b}]",
                       "limit of 5");
  EXPECT_EQ(rows_of(std::string(three) + "limits: {cases: 3}").size(), 3);
}

TEST_F(Limit, OnCellsInAPivotAndRowsInASortedList) {
  const std::string message =
      "limit of 2,000,000; if that is meant, raise it with `limits: {pivot_cells: N}`";
  const Sketch many{real_operators, real_enemies, "[{start_distance: {from: 1, to: 20}}]"};
  for (const std::string table :
       {"rows: [operator, skill, skill_level, start_distance], columns: [enemy_id, enemy_level], "
        "values: distance",
        "rows: [operator, skill, skill_level, enemy, start_distance], values: distance",
        "sort: distance"}) {
    expect_quick_refusal(std::string(many) + "tables: [{name: t, " + table + "}]", message);
  }
}

TEST_F(Limit, OnFramesSoThatZeroFrictionCannotHang) {
  expect_quick_refusal(
      Sketch{real_operators, real_enemies, "[{start_distance: 1}]",
             "physics: {friction_coefficient: 0}"},
      "never stops without friction, so it takes more frames than the limit of 1,000,000");
  expect_quick_refusal(Sketch{.more = "physics: {frame_rate: 2000000}"},
                       "raise it with `limits: {frames: N}`");
  EXPECT_EQ(
      rows_of(Sketch{.more = "physics: {frame_rate: 2000000}\nlimits: {frames: 2000000}"}).size(),
      1);
}

}  // namespace
}  // namespace arkshift::test

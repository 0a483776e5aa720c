#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

using LargeMaps = ProgramTest;

TEST_F(LargeMaps, AHundredGeometriesOnOneFitInAGibibyte) {
  std::string rows;
  for (int y = 0; y < 256; ++y) rows += "'" + std::string(256, '.') + "', ";
  std::string geometries = "[&g {map: [" + rows + "], position: [9, 9], start_distance: 1}";
  for (int i = 1; i < 100; ++i) geometries += ", *g";
  write("c.yaml", Sketch{.geometries = geometries + "]"});
  const Finished finished = run({"generate", "c.yaml", "--stdout", "--threads", "2"},
                                {.memory_bytes = std::size_t{1} << 30U});
  EXPECT_EQ(column(parse_csv(finished.out), "distance"), Texts(100, "1.69580")) << finished.err;
}

using Servers = ProgramTest;

TEST_F(Servers, TheWarningAboutRowsLeftOutPointsAtTheRostersLine) {
  write("e.csv", "name,weight,servers\nHere,1,en;zh\nAway,1,zh\n");
  write("c.yaml", Sketch{.enemies = "[{weights: 1}, {file: e.csv}]", .more = "server: en"});
  EXPECT_THAT(
      run({"generate", "c.yaml", "--stdout"}).err,
      HasSubstr("e.csv:3:1: warning: left out 1 row that no import from the chosen `server` had"));
}

using StandInsAlone = ProgramTest;

TEST_F(StandInsAlone, GiveAPlannerThoughItHasNoEnemyToAnswerFor) {
  write("c.yaml", Sketch{"[{name: A, action: push, force: 1, range: 1-1}]", "[{weights: 1}]",
                         "[{stage: 2-8, position: deployable, facing: all, target: route}]",
                         "tables: [{name: t, kind: drop_guide, formats: html}]"});
  EXPECT_EQ(run({"generate", "c.yaml", "-o", "out"}).status, 0);
}

}  // namespace

}  // namespace arkshift::test

#include "support/guide_test.hpp"

namespace arkshift::test {
namespace {

class Setups : public GuideTest {
 protected:
  /// A lane that runs to the right, with tiles for operators below it and `beyond` above it.
  Sketch lane(const std::string& beyond, const std::string& operators, const std::string& sends,
              const std::string& table = "") const {
    write("g/stages.yaml", "version: 3\nstages:\n  - id: s\n    move_multiplier: 0.5\n    map: ['" +
                               beyond +
                               "', '.......', '#AAAAA#']\n"
                               "    enemies: [light, heavy]\n    spawn_tiles: '0,1'\n    "
                               "goal_tiles: '6,1'\n    waves: [{route: '0,1 6,1', sends: [" +
                               sends + "]}]\n");
    write("g/ranges.csv", "id,tiles\nline,(1 0)\n");
    Sketch sketch = on("s", "kind: setups" + table);
    sketch.operators = operators;
    sketch.enemies = "[{id: light, name: Light, weight: 0}, {id: heavy, name: Heavy, weight: 3}]";
    sketch.more += "\ngamedata: g";
    return sketch;
  }

  static std::string skill(const std::string& name, int force, const std::string& more) {
    return "{name: " + name + ", action: push, range: line, force: " + std::to_string(force) +
           ", " + more + "}";
  }
};

// At level 0 a push goes 1.70 tiles, and at level -2 only 0.12: the edge is 0.5 away.
TEST_F(Setups, TheSummaryLeadsWithAnAutomaticPusherAndThenDropsWhatIsLeft) {
  const std::string pusher = "branch: pusher, activation: automatic, rarity: ";
  const Records rows = rows_of(
      lane("###O###",
           "[" +
               join({skill("Strong", 3, "activation: manual"), skill("Rare", 1, pusher + "6"),
                     skill("Common", 1, pusher + "4"), skill("Spare", 1, "activation: passive"),
                     skill("Feeble", -2, pusher + "3")},
                    ", ") +
               "]",
           "5 light, 2 heavy"));
  EXPECT_EQ(column(rows, "operator"), (Texts{"Strong", "Rare", "Common", "Spare"}));
  EXPECT_EQ(column(rows, "line"), (Texts{"2", "1", "1", ""}));
  EXPECT_EQ(column(rows, "dropped"), (Texts{"7", "5", "5", "5"}));
  EXPECT_EQ(column(rows, "needs"), (Texts{"", "", "", "deployment"}));
  EXPECT_THAT(column(rows, "spawns"), testing::Each("7"));
  EXPECT_EQ(rows[0].at("enemy_ids"), "light;heavy");
  for (const Record& row : rows) EXPECT_EQ(spot_of(row), "3,0 up");
}

TEST_F(Setups, ARowHasTheLowestLevelThatDropsAsManyUpToTheTablesLevel) {
  const std::string levels = "[" +
                             join({skill("A", 0, "skill_level: 1"), skill("A", 1, "skill_level: 7"),
                                   skill("A", 3, "skill_level: M3")},
                                  ", ") +
                             "]";
  const Record plain = rows_of(lane("###O###", levels, "5 light, 2 heavy")).at(0);
  EXPECT_EQ(plain.at("skill_level") + " " + plain.at("dropped"), "Lv1 5");
  const Record mastered = rows_of(lane("###O###", levels, "5 light, 2 heavy", ", level: M3")).at(0);
  EXPECT_EQ(mastered.at("skill_level") + " " + mastered.at("dropped"), "M3 7");
}

TEST_F(Setups, AnEnemyThatMustBeRevealedIsNotCounted) {
  Sketch sketch =
      lane("###O###", "[" + skill("A", 3, "activation: manual") + "]", "5 light, 2 heavy");
  sketch.enemies = replace_all(sketch.enemies, "weight: 0", "weight: 0, invisible: true");
  EXPECT_EQ(column(rows_of(sketch), "enemy_ids"), Texts{"heavy"});
}

TEST_F(Setups, OfTwoSpotsThatDropAsManyTheBetterBlocksNobodyElse) {
  // From (2,1) she blocks both kinds before the pit, and from (5,0) she pushes them as they pass.
  Sketch sketch =
      lane("O####O#", "[" + skill("A", 0, "activation: automatic") + "]", "5 light, 2 heavy");
  write("g/stages.yaml", replace_all(read("g/stages.yaml"), "'.......'", "'O.a....'"));
  write("g/stages.yaml", replace_all(read("g/stages.yaml"), "0,1", "1,1"));
  EXPECT_EQ(spot_of(rows_of(sketch).at(0)), "5,0 up");
  sketch.enemies = replace_all(sketch.enemies, "weight: 3", "weight: 0");
  EXPECT_EQ(spot_of(rows_of(sketch).at(0)), "2,1 left");
}

TEST_F(Setups, OneThatBlocksAnEnemyWhichItCannotDropSaysSo) {
  Sketch sketch =
      lane("O######", "[" + skill("A", 0, "activation: automatic") + "]", "5 light, 2 heavy");
  write("g/stages.yaml", replace_all(read("g/stages.yaml"), "'.......'", "'O.a....'"));
  write("g/stages.yaml", replace_all(read("g/stages.yaml"), "0,1", "1,1"));
  EXPECT_EQ(rows_of(sketch).at(0).at("how"), "blocks it; sure; keep other enemies off this tile");
  sketch.enemies = replace_all(sketch.enemies, "weight: 3", "weight: 0");
  EXPECT_EQ(rows_of(sketch).at(0).at("how"), "blocks it; sure");
}

TEST_F(Setups, ShawIsOnTheFirstLineOf2_8AndNoSummaryHasMoreThanFiveLines) {
  const Records rows = rows_of(on("[2-8, 3-3, BI-EX-2, camp_03]", "kind: setups"));
  EXPECT_THAT(column(rows, "line"), testing::Each(testing::AnyOf("", "1", "2", "3", "4", "5")));
  const auto shaw = std::find_if(rows.begin(), rows.end(), [](const Record& row) {
    return row.at("skill_id") == "skchr_sqrrel_1";
  });
  EXPECT_EQ(shaw->at("stage") + " " + shaw->at("line"), "2-8 1");
}

// A list of all 24,000 points for each of the spots beside these routes would take gibibytes.
TEST_F(Setups, TwentyRoutesAcrossAHugeMapFitInAGibibyte) {
  constexpr int side = 120;
  std::string stage = "version: 3\nstages:\n  - id: s\n    move_multiplier: 0.5\n    map: |\n";
  for (int y = 0; y < side; ++y)
    stage += "      " + std::string(side - 1, 'm') + (y == 0 ? "O\n" : "m\n");
  stage += "    enemies: [light]\n    waves:\n";
  for (int y = 0; y < side; y += side / 20) {
    const std::string row = std::to_string(y);
    stage += "      - {route: '0," + row + " 118," + row + "', sends: [1 light]}\n";
  }
  Sketch sketch = lane("", "[{name: Hook, action: pull, range: line, force: 1}]", "");
  write("g/stages.yaml", stage);
  write("huge.yaml", sketch);
  const Finished finished = run({"generate", "huge.yaml", "--stdout"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_LT(finished.peak_kibibytes, 1024 * 1024);
}

TEST_F(Setups, ANamesakeOnAnotherStageGivesAnEnemyNoId) {
  EXPECT_THAT(text_of(on("DM-3", "kind: setups"), "markdown"),
              testing::AllOf(HasSubstr("Hound Pro"), Not(HasSubstr("(enemy_"))));
}

class Missions : public GuideTest {};

TEST_F(Missions, NineOfTheElevenHaveASetupThatExplainReplaysAndTheRestAReason) {
  const std::string stages =
      "[act18d3_ex05, main_03-03, act16side_ex01, main_02-08, act14side_02, act14side_ex02, "
      "act20side_06, act14side_05, act1break_02, act40side_ex02, act49side_09]";
  const Records rows =
      rows_of(on(stages, "kind: missions", ", modifiers: [none, frozen, weightless]"));
  EXPECT_EQ(rows.size(), 11);
  int done = 0;
  for (const Record& row : rows) {
    SCOPED_TRACE(row.at("mission_id"));
    EXPECT_NE(row.at("reason").empty(), row.at("skill_id").empty());
    if (row.at("skill_id").empty()) continue;
    ++done;
    EXPECT_GE(std::stoi(row.at("dropped")), std::stoi(row.at("falls")));
    EXPECT_THAT(replay(row, row.at("skill_level"), "route").out,
                testing::AllOf(HasSubstr("\n  fell: "), Not(HasSubstr("by chance"))));
  }
  EXPECT_GE(done, 9);
}

TEST_F(Missions, OneWhoseStageTheConfigLacksIsNotKnown) {
  for (const Record& row : rows_of(on("2-8", "kind: missions")))
    EXPECT_EQ(row.at("reason").starts_with("not known"), row.at("stage_id") != "main_02-08");
}

}  // namespace
}  // namespace arkshift::test

#include <fmt/format.h>

#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

using testing::IsEmpty;

/// Small levels of kinds that other tools have misread, from the dump to the guide.
class Play : public ProgramTest {
 protected:
  void SetUp() override {
    ASSERT_EQ(
        run({"import", project_path("tests/gamedata/play"), "-o", "r", "--language", "en"}).status,
        0);
    write("r/ranges.csv", read_file(project_path("config/rosters/ranges.csv")));
  }

  struct Question {
    std::string skill = "skill_id: skchr_sqrrel_1, skill_level: 7";
    std::string enemy = "Soldier";
    bool challenge = false;
  };

  Records guide(const std::string& stage, const Question& question) const {
    return rows_of(
        Sketch{real_operators, real_enemies,
               fmt::format("[{{stage: {}, challenge: {}, position: deployable, facing: all, "
                           "target: route, only_stage_enemies: true}}]",
                           stage, question.challenge),
               fmt::format(
                   "gamedata: r\ntables: [{{name: t, kind: drop_guide, where: {{{}, enemy: {}}}}}]",
                   question.skill, question.enemy)});
  }

  /// Each as "x,y facing needs".
  Texts spots(const std::string& stage, const Question& question) const {
    Texts found;
    for (const Record& row : guide(stage, question))
      found.push_back(fmt::format("{},{} {} {}", row.at("position_x"), row.at("position_y"),
                                  row.at("facing"), row.at("needs")));
    return found;
  }
};

TEST_F(Play, WeedyReachesTheHoundFromM2) {
  EXPECT_EQ(column(guide("range_by_level", {.skill = "skill_id: skchr_weedy_2", .enemy = "Hound"}),
                   "lowest_level"),
            Texts{"M2"});
}

TEST_F(Play, ADeviceThatAModeRemovesFreesItsTile) {
  EXPECT_THAT(spots("removed_device", {}), IsEmpty());
  EXPECT_EQ(spots("removed_device", {.challenge = true}), Texts{"2,1 up "});
}

TEST_F(Play, RubbleSendsAWalkerRoundIt) {
  EXPECT_EQ(spots("roadblock_route", {}), Texts{"3,0 up "});
}

TEST_F(Play, AnEnemyOfABranchOrAnOptionalGroupNeedsATrigger) {
  for (const char* stage : {"branch_route", "optional_group"}) {
    EXPECT_EQ(spots(stage, {.enemy = "Hound"}), Texts{"2,1 up trigger"}) << stage;
    EXPECT_EQ(spots(stage, {}), Texts{"2,1 up "}) << stage;
  }
}

TEST_F(Play, ABannedClassHasNoSpot) {
  EXPECT_EQ(spots("class_ban", {}), Texts{"2,1 up "});
  EXPECT_THAT(spots("class_ban", {.challenge = true}), IsEmpty());
}

TEST_F(Play, APatrolNeverReachesHer) { EXPECT_THAT(spots("patrol", {}), IsEmpty()); }

TEST_F(Play, ASpawnOffsetKeepsItTooFarFromThePit) {
  EXPECT_THAT(spots("spawn_offset", {}), IsEmpty());
}

TEST_F(Play, OneOfARandomGroupComes) {
  EXPECT_EQ(column(guide("random_count", {}), "spawns"), Texts{"1"});
}

TEST_F(Play, AUnitToProtectIsNoTarget) {
  EXPECT_EQ(column(guide("protected_civilian", {.enemy = "[Soldier, Ursus Civilian]"}), "enemy"),
            Texts{"Soldier"});
}

}  // namespace
}  // namespace arkshift::test

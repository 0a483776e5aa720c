#include "support/import_test.hpp"
#include "text/text.hpp"

namespace arkshift::test {
namespace {

class Novelties : public ImportTest {
 protected:
  void SetUp() override { write_dump(*this, "dump", {}); }

  /// With ' for ".
  void put(const std::string& file, const std::string& json) const {
    write("dump/" + file, replace_all(json, "'", "\""));
  }
};

TEST_F(Novelties, ATalentOrModuleWithAForceOrWeightKeyIsReportedUntilItIsListed) {
  put("excel/character_table.json", R"({
    'char_1_hero': {'name': 'Hero', 'talents': [{'candidates': [{'blackboard': [{'key': 'skill@delta_force', 'value': 1}]}]}]},
    'char_2_calm': {'name': 'Calm', 'talents': [{'candidates': [{'blackboard': {'forcer_stun': 1}}]}]},
    'trap_3_fan': {'name': 'Fan', 'talents': [{'candidates': [{'blackboard': {'force': 1}}]}]}})");
  put("excel/battle_equip_table.json", R"({'uniequip_9': {'phases': [{'parts': [
    {'overrideTraitDataBundle': {'candidates': [{'blackboard': {'mass_level': -1}}]}}]}]}})");
  const std::string lines = "id,keys\nchar_1_hero,skill@delta_force\nuniequip_9,mass_level\n";
  EXPECT_THAT(again().err, HasSubstr(lines));
  write("r/talent-catalogue.csv", lines);
  EXPECT_THAT(again().err, Not(HasSubstr("warning")));
}

TEST_F(Novelties, ATalentThatShiftsIsARowWithoutALevel) {
  put("excel/character_table.json", R"({'char_243_waaifu': {'name': 'Waai Fu', 'position': 'MELEE',
    'talents': [{'candidates': [{'name': 'Early', 'blackboard': {'force': -1}},
                                {'name': 'Late', 'blackboard': {'force': 2}}]}]}})");
  again();
  ASSERT_EQ(operators().size(), 1);
  const Record row = operators().front();
  EXPECT_EQ((Texts{row.at("skill_en"), row.at("force"), row.at("skill_level"), row.at("deploy")}),
            (Texts{"Late", "2", "", "melee"}));
}

TEST_F(Novelties, APageThatSpeaksOfShiftIsQuotedUntilItIsListed) {
  put("excel/enemy_handbook_table.json", R"({
    'enemy_1_slug': {'name': 'Slug', 'abilityList': [{'text': 'Immune to <@ba.kw>Shift</>'}]},
    'enemy_2_drone': {'name': 'Drone', 'description': 'It bears the weight of a crown.'}})");
  const std::string message = again().err;
  EXPECT_THAT(message, HasSubstr("Slug (enemy_1_slug): Immune to Shift\n"));
  EXPECT_THAT(message, Not(HasSubstr("enemy_2_drone")));
  write("r/enemy-catalogue.csv", "id,body\nenemy_1_slug,immune\n");
  EXPECT_THAT(again().err, Not(HasSubstr("warning")));
}

TEST_F(Novelties, AMovableEnemyWithNoSpeedHasACaveat) {
  const std::string still = R"([{'level': 0, 'enemyData': {'attributes': {'massLevel': {},
    'moveSpeed': {'m_defined': true, 'm_value': 0}}}}])";
  put("levels/enemydata/enemy_database.json",
      "{'a': " + still + ", 'enemy_1322_wdgyht': " + still + "}");
  again();
  EXPECT_EQ(column(enemies(), "caveat"), (Texts{"never_walks", ""}));
}

TEST_F(Novelties, AnEnemyWithNoWeightIsListedAndCountedUntilItHasOne) {
  put("excel/enemy_handbook_table.json", R"({'enemy_1_slug': {'name': 'Slug'},
    'enemy_9_new': {'name': 'New'}, 'enemy_9_secret': {'name': 'Secret', 'hideInHandbook': true}})");
  again();
  EXPECT_EQ(read("r/unweighed-enemies.csv"), "id,name_en,name_zh\nenemy_9_new,New,\n");
  const Sketch sketch{.enemies = "[{file: r/enemies.csv}]", .more = "gamedata: r"};
  EXPECT_THAT(text_of(sketch, "markdown"), HasSubstr("weight is not known: 1 of the handbook's"));
  write("r/enemies.csv", read("r/enemies.csv") + "enemy_9_new,0,New,,1,,,,,,,,\n");
  again();
  EXPECT_THAT(text_of(sketch, "markdown"), Not(HasSubstr("weight is not known")));
}

TEST_F(Novelties, ADumpOfTaiwanIsRefused) {
  take({.slug_name = "试验虫", .drone_name = "试验机", .hero_name = "试验员"});
  const Record before = snapshot("r");
  write_dump(*this, "dump", {.slug_name = "試驗蟲", .drone_name = "試驗機", .hero_name = "試驗員"});
  for (const Arguments& flags : {Arguments{}, Arguments{"--language", "zh"}}) {
    const Finished finished = again(flags);
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr(flags.empty() ? "Taiwan's server" : "繁中服"));
    EXPECT_EQ(snapshot("r"), before);
  }
}

TEST_F(Novelties, TheLackOfAStageTableIsSaid) {
  EXPECT_THAT(again().err, Not(HasSubstr("no stage table")));
  std::filesystem::remove(path("dump/excel/stage_table.json"));
  EXPECT_THAT(again().err, HasSubstr("The dump has no stage table"));
  EXPECT_THAT(read("r/stages.yaml"), HasSubstr("code: T-1\n"));
}

TEST_F(Novelties, PitsOnlyAddsNeitherAFlatLevelNorASandbox) {
  const std::string level = read("dump/levels/obt/main/level_test_01.json");
  write("dump/levels/obt/sandbox/level_sandbox1_01.json", level);
  write("dump/levels/obt/main/level_flat.json", replace_all(level, "tile_hole", "tile_floor"));
  EXPECT_THAT(again({"--pits-only"}).err, HasSubstr("stages: 1 added"));
  EXPECT_THAT(again().err, HasSubstr("stages: 2 added"));
}

TEST_F(Novelties, ANameInAnotherLanguageIsMarkedForReadersOnly) {
  again();
  const Sketch sketch{.enemies = "[{file: r/enemies.csv}]", .more = "gamedata: r\nlanguage: zh"};
  EXPECT_THAT(text_of(sketch, "markdown"), HasSubstr("Test Drone 2 (暂无中文名)"));
  EXPECT_THAT(column(rows_of(sketch), "enemy"), testing::Contains("Test Drone 2"));
}

}  // namespace
}  // namespace arkshift::test

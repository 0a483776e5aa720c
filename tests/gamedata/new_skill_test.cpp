#include "support/import_test.hpp"

namespace arkshift::test {
namespace {

/// A dump of one operator whom no catalogue knows, with her summon and a module.
class NewSkill : public ImportTest {
 protected:
  void SetUp() override {
    write("dump/excel/character_table.json", R"({
      "char_1": {"name": "Copy", "position": "MELEE", "profession": "SPECIAL", "subProfessionId": "pusher",
        "rarity": "TIER_4", "skills": [{"skillId": "skchr_copy_1"}], "displayTokenDict": {"token_1": true},
        "phases": [{"rangeId": "1-1", "attributesKeyFrames": [{"data": {"blockCnt": 2}}]}]},
      "token_1": {"name": "Hose", "position": "ALL", "profession": "TOKEN", "skills": [{"skillId": "sktok_copy"}]}})");
    write("dump/excel/skill_table.json", R"({
      "skchr_copy_1": {"levels": [
        {"name": "Jet", "skillType": "MANUAL", "spData": {"spType": 1, "spCost": 9}, "blackboard": {"force": 0}},
        {"name": "Jet", "blackboard": {"force": 1, "ability_range_forward_extend": 2}},
        {"name": "Jet", "blackboard": {"force": 1, "ability_range_forward_extend": 40}}]},
      "sktok_copy": {"levels": [{"name": "Reel", "skillType": "AUTO", "blackboard": {"force": 0}}]}})");
    write("dump/excel/uniequip_table.json",
          R"({"equipDict": {"m": {"uniEquipName": "Helmet"}}, "missionList": {
      "m_1": {"template": "EquipmentEventBattleMore", "paramList": ["5", "char_1", "SIMPLE,*,fall_down", "2"]},
      "m_2": {"template": "EquipmentEventStageMore", "uniEquipId": "m",
              "paramList": ["3", "main_02-08", "char_1", "SIMPLE,enemy_1,fall_down", "2"]}}})");
  }

  Records import_with(const std::string& lines) const {
    write("r/skill-catalogue.csv",
          read_file(project_path("config/rosters/skill-catalogue.csv")) + lines);
    const Finished finished = again();
    EXPECT_THAT(finished.err, Not(HasSubstr("warning")));
    return operators();
  }
};

TEST_F(NewSkill, IsNamedWithAHeaderAndOnlyTheCellsThatMatter) {
  EXPECT_THAT(
      again().err,
      HasSubstr(
          "\nskill_id,part,action,force_key,direction,timing\nskchr_copy_1,,ACTION,force,,\n"));
}

TEST_F(NewSkill, TakesWhatTheDumpSaysAndMarksTheRest) {
  const Records rows = import_with("skchr_copy_1,,push,force,,effect\nsktok_copy,,pull,force,,\n");
  const Record expected{{"deploy", "any"},    {"class", "specialist"},  {"branch", "pusher"},
                        {"rarity", "4"},      {"activation", "manual"}, {"recharge_seconds", "9"},
                        {"block_count", "2"}, {"range", "1-1"},         {"assumed", "direction"}};
  EXPECT_THAT(rows.at(0), testing::IsSupersetOf(expected));
  EXPECT_EQ(rows.at(1).at("range"), "3-2");
  EXPECT_EQ(rows.at(2).at("assumed"), "direction;range");
  const Record summon{
      {"summoner_id", "char_1"},
      {"summoner_en", "Copy"},
      {"class", "specialist"},
      {"activation", "manual"},
      {"assumed", "pull_seconds;weak_pull_seconds;pull_offset;stop_radius;on_arrival"}};
  EXPECT_THAT(rows.at(3), testing::IsSupersetOf(summon));
}

TEST_F(NewSkill, HerMissionInAStageIsFoundUnasked) {
  again();
  EXPECT_EQ(read("r/missions.csv"),
            "id,stage_id,operator_id,enemy_id,falls,name_en,name_zh\nm_2,main_02-08,char_1,enemy_1,"
            "2,Helmet,\n");
}

}  // namespace
}  // namespace arkshift::test

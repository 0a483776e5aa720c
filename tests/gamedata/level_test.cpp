#include <fmt/format.h>

#include "gamedata/level_import.hpp"
#include "read/route_text.hpp"
#include "read/stage_file.hpp"
#include "support/program_test.hpp"
#include "text/text.hpp"

namespace arkshift::test {
namespace {

/// A level of two rows, the top one first, with ' for ". It is stored and read back on the way.
Stage level_with(const std::string& more, const std::string& map = "[[0, 0, 0, 1], [0, 0, 0, 2]]") {
  const std::string text = R"({'mapData': {'map': )" + map + R"(, 'tiles': [
    {'tileKey': 'tile_road', 'buildableType': 'MELEE', 'passableMask': 'ALL'},
    {'tileKey': 'tile_hole', 'passableMask': 'FLY_ONLY'},
    {'tileKey': 'tile_end', 'passableMask': 3},
    {'tileKey': 'tile_deepsea', 'buildableType': 'ALL', 'passableMask': 'ALL'},
    {'tileKey': 'tile_woodrd', 'buildableType': 'MELEE', 'blackboard': {'dynamic': 0}},
    {'tileKey': 'tile_woodrd', 'buildableType': 'MELEE', 'blackboard': {'dynamic': 8}},
    {'tileKey': 'tile_icetur_lb', 'blackboard': {'base_force_level': 1}},
    {'tileKey': 'tile_grvtybtn'},
    {'tileKey': 'tile_start', 'heightType': 'HIGHLAND', 'passableMask': 'WALK_ONLY'}]},)" +
                           more + "}";
  Stage stage =
      read_level(JsonDocument("level", replace_all(text, "'", "\"")).root(), Language::en);
  stage.name.id = "demo";
  Diagnostics diagnostics;
  const auto source = std::make_shared<Source>(Source{"stages.yaml", stages_text({stage})});
  const std::vector<Stage> stored = read_stages(source, diagnostics);
  diagnostics.stop_if_failed();
  return stored.at(0);
}

Texts enemies_in(const Stage& stage, bool challenge) {
  Texts ids;
  for (const StageEnemy& enemy : stage.enemies) {
    if (holds_in(enemy.mode, challenge)) ids.push_back(enemy.name.id);
  }
  return ids;
}

/// Each as "count id route".
Texts spawns_in(const Stage& stage, bool challenge) {
  const Waves& waves = stage.waves.value();
  Texts spawns;
  for (const Spawn& spawn : waves.spawns) {
    if (!holds_in(spawn.mode, challenge)) continue;
    spawns.push_back(fmt::format("{} {} {}", spawn.count, spawn.enemy_id,
                                 spawn.route ? route_text(waves.routes.at(*spawn.route)) : "-"));
  }
  return spawns;
}

TEST(Level, ARuneBansATileInItsOwnModeOnly) {
  const Stage stage = level_with(R"x('runes': [
    {'key': 'global_forbid_location', 'difficultyMask': 'FOUR_STAR', 'blackboard': {'location': '(1,2)|(0,1))'}},
    {'key': 'global_forbid_location', 'difficultyMask': 'EASY', 'blackboard': {'location': '(1,0)'}}])x");
  EXPECT_TRUE(stage.can_deploy(Deploy::melee, {2, 1}, false));
  EXPECT_FALSE(stage.can_deploy(Deploy::melee, {2, 1}, true));
  EXPECT_FALSE(stage.can_deploy(Deploy::melee, {1, 0}, true));
  EXPECT_TRUE(stage.can_deploy(Deploy::melee, {0, 1}, true));
}

TEST(Level, ADeviceHoldsItsTileUnlessItIsHidden) {
  const Stage stage = level_with(R"(
    'runes': [{'key': 'level_predefines_enable', 'difficultyMask': 2, 'blackboard': {'late': 1}}],
    'predefines': {'tokenInsts': [{'position': {'row': 0, 'col': 1}, 'inst': {'characterKey': 'trap_027_stone'}},
                                  {'position': {'row': 0, 'col': 2}, 'hidden': true, 'alias': 'late', 'inst': {'characterKey': 'trap_011_ore'}}],
                   'characterInsts': [{'position': {'row': 1, 'col': 1}}]})");
  ASSERT_EQ(stage.devices.size(), 2);
  EXPECT_EQ(stage.devices[0].kind, Device::Kind::barrier);
  EXPECT_EQ(stage.devices[0].mode, StageMode::challenge);
  EXPECT_EQ(stage.devices[1].kind, Device::Kind::obstacle);
  EXPECT_EQ(stage.devices[1].mode, StageMode::both);
  EXPECT_FALSE(stage.can_deploy(Deploy::any, {1, 0}, false));
  EXPECT_FALSE(stage.can_deploy(Deploy::any, {1, 1}, false));
  EXPECT_TRUE(stage.can_deploy(Deploy::any, {2, 0}, false));
  EXPECT_FALSE(stage.can_deploy(Deploy::any, {2, 0}, true));
}

TEST(Level, ClassesAreBannedByWordsOrByAMask) {
  const Stage stage = level_with(R"('runes': [
    {'key': 'char_exclude', 'difficultyMask': 'FOUR_STAR', 'professionMask': 20},
    {'key': 'char_exclude', 'difficultyMask': 'ALL', 'professionMask': 'SPECIAL'},
    {'key': 'char_exclude', 'difficultyMask': 'ALL', 'professionMask': 1023, 'blackboard': {'char': 'char_1'}}])");
  std::vector<std::pair<OperatorClass, StageMode>> bans;
  bans.reserve(stage.class_bans.size());
  for (const ClassBan& ban : stage.class_bans) bans.emplace_back(ban.banned, ban.mode);
  EXPECT_EQ(bans, (decltype(bans){{OperatorClass::defender, StageMode::challenge},
                                  {OperatorClass::supporter, StageMode::challenge},
                                  {OperatorClass::specialist, StageMode::both}}));
}

TEST(Level, OnlyATrainingLevelOrALimitOfNobodyFixesTheSquad) {
  const std::string units = R"('predefines': {
    'characterInsts': [{'inst': {'characterKey': 'a'}, 'position': {'row': 1, 'col': 2}, 'direction': 'LEFT', 'skillIndex': 1, 'mainSkillLvl': 9}],
    'characterCards': [{'inst': {'characterKey': 'b'}, 'skillIndex': -1}]})";
  EXPECT_FALSE(level_with("'options': {'characterLimit': 8}, " + units).squad);
  EXPECT_EQ(level_with("'options': {'characterLimit': 0}").squad.value().size(), 0);
  const auto squad = level_with("'options': {'isTrainingLevel': true}, " + units).squad.value();
  ASSERT_EQ(squad.size(), 2);
  EXPECT_EQ(squad[0].slot, 2);
  EXPECT_EQ(squad[0].level.rank, 9);
  EXPECT_EQ(squad[0].tile, (TileIndex{2, 1}));
  EXPECT_EQ(squad[0].facing, Facing::left);
  EXPECT_FALSE(squad[1].slot || squad[1].tile);
}

TEST(Level, ARouteKeepsItsOffsetSpreadWaitsAndPatrol) {
  const Stage stage = level_with(R"('routes': [{'startPosition': {}, 'endPosition': {'col': 3},
      'spawnOffset': {'x': 0.25}, 'spawnRandomRange': {'x': 0.1, 'y': -0.2}, 'checkpoints': [
        {'type': 1, 'time': 2}, {'type': 'WAIT_FOR_SECONDS', 'time': 0.5}, {'type': 3, 'time': 9},
        {'type': 8, 'position': {'col': 1}}, {'type': 'PATROL_MOVE', 'position': {'col': 2}}]}],
    'waves': [{'fragments': [{'actions': [{'key': 'e', 'count': 1}]}]}])");
  EXPECT_EQ(spawns_in(stage, false),
            Texts{"1 e 0,0(0.25,0) spread:0.2 wait:2.5 patrol:1,0 patrol:2,0 3,0"});
}

TEST(Level, APackIsOneChoiceOfItsRandomGroupAndEachFragmentDrawsAgain) {
  const std::string fragment = R"({'actions': [
    {'key': 'a', 'count': 1, 'randomSpawnGroupKey': 'g', 'randomSpawnGroupPackKey': 'p'},
    {'key': 'b', 'count': 2, 'randomSpawnGroupPackKey': 'p'},
    {'key': 'c', 'count': 3, 'randomSpawnGroupKey': 'g'}]})";
  const Stage stage = level_with("'waves': [{'fragments': [" + fragment + "," + fragment + "]}]");
  Texts drawn;
  for (const Spawn& spawn : stage.waves.value().spawns)
    drawn.push_back(fmt::format("{}{}.{}", spawn.enemy_id, spawn.random_group, spawn.choice));
  EXPECT_EQ(drawn, (Texts{"a1.1", "b1.1", "c1.2", "a2.1", "b2.1", "c2.2"}));
}

TEST(Level, EachModeHasItsOwnEnemies) {
  const Stage stage = level_with(R"('runes': [
    {'key': 'level_enemy_replace', 'difficultyMask': 'FOUR_STAR', 'blackboard': {'key': 'slug', 'value': 'shield'}},
    {'key': 'level_hidden_group_enable', 'difficultyMask': 'ALL', 'blackboard': {'key': 'extra'}},
    {'key': 'level_hidden_group_enable', 'difficultyMask': 'EASY', 'blackboard': {'key': 'never'}},
    {'key': 'level_hidden_group_disable', 'difficultyMask': 'NORMAL', 'blackboard': {'key': 'extra'}}],
    'enemyDbRefs': [{'id': 'slug'}, {'id': 'shield'}, {'id': 'hound'}, {'id': 'summoned'}, {'id': 'unsent'}],
    'waves': [{'fragments': [{'actions': [{'actionType': 'SPAWN', 'key': 'slug', 'count': 2},
      {'actionType': 'SPAWN', 'key': 'hound', 'count': 1, 'hiddenGroup': 'extra'},
      {'actionType': 'SPAWN', 'key': 'unsent', 'count': 1, 'hiddenGroup': 'never'}]}]}])");
  EXPECT_EQ(enemies_in(stage, false), (Texts{"slug", "summoned"}));
  EXPECT_EQ(enemies_in(stage, true), (Texts{"hound", "shield", "summoned"}));
  EXPECT_EQ(spawns_in(stage, false), Texts{"2 slug -"});
  EXPECT_EQ(spawns_in(stage, true), (Texts{"1 hound -", "2 shield -"}));
}

TEST(Level, EqualRoutesAreOneAndFlyersHaveNone) {
  const std::string ends =
      "'startPosition': {'row': 1, 'col': 0}, 'endPosition': {'row': 0, 'col': 3}";
  const Stage stage =
      level_with("'routes': [null, {'motionMode': 'FLY', " + ends + "}, {'motionMode': 0, " + ends +
                 "}, {'motionMode': 'WALK', " + ends +
                 ", 'checkpoints': [{'type': 'WAIT_FOR_SECONDS'}]}, {" + ends + R"(,
    'checkpoints': [{'type': 8, 'position': {'row': 1, 'col': 2}, 'reachOffset': {'x': 0.25, 'y': -0.1}},
                    {'type': 'DISAPPEAR'}, {'type': 6, 'position': {'row': 0, 'col': 1}}]}],
    'waves': [{'fragments': [{'actions': [
      {'actionType': 0, 'key': 'a', 'count': 1, 'routeIndex': 2},
      {'actionType': 0, 'key': 'a', 'count': 2, 'routeIndex': 3},
      {'actionType': 'DISPLAY_ENEMY_INFO', 'key': 'a', 'count': 1, 'routeIndex': 3},
      {'actionType': 0, 'key': 'b, odd', 'count': 4, 'routeIndex': 4},
      {'actionType': 0, 'key': 'drone', 'count': 5, 'routeIndex': 1}]}]}])");
  EXPECT_EQ(spawns_in(stage, false), (Texts{"5 drone -", "3 a 0,1 3,0",
                                            "4 b, odd 0,1 patrol:2,1(0.25,-0.1) vanish @1,0 3,0"}));
}

TEST(Level, SpecialTilesAreWhatTheGameMakesOfThem) {
  const std::string map = "[[3, 4, 5, 1], [6, 7, 8, 2]]";
  const auto tide = [](int damage) {
    return fmt::format(
        "'predefines': {{'tokenInsts': [{{'inst': {{'characterKey': 'trap_042_tidectrl'}}, "
        "'overrideSkillBlackboard': {{'sea_drown[enemy].damage': {}}}}}]}}",
        damage);
  };
  EXPECT_THAT(stage_text(level_with(tide(14'000), map)), HasSubstr(R"(
      OOmO
      ..#.
    effects:
      - {effect: ice_lb, tiles: "0,0"}
      - {effect: deep_water, tiles: "0,1"}
      - {effect: gravity, tiles: "1,0"}
      - {effect: broken_walkway, tiles: "1,1"}
    devices:
      - {id: trap_042_tidectrl, tiles: "0,0"}
    move_multiplier: 0.5
    unwalkable: "0,0 1,0 1,1 2,1 3,1"
    walkable_solids: "2,0"
    spawn_tiles: "2,0"
    goal_tiles: "3,0"
)"));
  EXPECT_THAT(stage_text(level_with(tide(40), map)), HasSubstr(" .OmO\n"));
}

}  // namespace
}  // namespace arkshift::test

#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

class Modifiers : public ProgramTest {
 protected:
  Records results(const std::string& geometry, const std::string& where,
                  const std::string& more = "") const {
    return rows_of(Sketch{real_operators, "[{weights: 3}]", "[{" + geometry + "}]",
                          more + "tables: [{name: t, where: {skill_level: M3, " + where +
                              "}, fields: [operator, modifiers, start_distance, effective_level, "
                              "distance, path_length, damage, damage_type, assumed]}]"});
  }
};

TEST_F(Modifiers, WeedysDamageIs1200ForEachOfThePublished1_6958Tiles) {
  const Records rows = results("start_distance: 1", "skill_id: skchr_weedy_3");
  ASSERT_EQ(rows.size(), 1);
  EXPECT_NEAR(std::stod(rows[0].at("damage")), 1200 * 1.6958, 0.01);
  EXPECT_EQ(rows[0].at("damage_type"), "true");
  EXPECT_EQ(column(results("start_distance: 1", "skill_id: skchr_weedy_1"), "damage"), Texts{""});
}

TEST_F(Modifiers, HokYAddsForceOnlyFromBeyondTwoAndAHalfTiles) {
  EXPECT_EQ(
      column(results("start_distance: [2, 2.5, 3], modifiers: hok-y", "skill_id: skchr_glady_1"),
             "effective_level"),
      (Texts{"-1", "-1", "0"}));
}

TEST_F(Modifiers, HokXDeals800ArtsForEachTile) {
  const Record row = results("start_distance: 2, modifiers: hok-x", "skill_id: skchr_rope_1").at(0);
  EXPECT_NEAR(std::stod(row.at("damage")), 800 * std::stod(row.at("path_length")), 0.01);
  EXPECT_GT(std::stod(row.at("damage")), 0);
  EXPECT_EQ(row.at("damage_type"), "arts");
}

TEST_F(Modifiers, AnAlternativeThatAnOperatorCannotHaveGivesItNoRow) {
  const Records rows =
      results("start_distance: 1, modifiers: [none, pus-y, [pus-y, weightless], tactical-point]",
              "skill_id: [skchr_sqrrel_1, skchr_forcer_1]");
  EXPECT_EQ(column(rows, "operator"),
            (Texts{"Shaw", "Shaw", "Shaw", "Shaw", "Enforcer", "Enforcer"}));
  EXPECT_EQ(column(rows, "modifiers"),
            (Texts{"", "pus-y", "pus-y;weightless", "tactical-point", "", "tactical-point"}));
  EXPECT_EQ(column(rows, "effective_level"), (Texts{"-1", "0", "1", "0", "-1", "0"}));
  EXPECT_EQ(column(rows, "assumed"), Texts(6, ""));
  EXPECT_THAT(run({"generate", "c.yaml", "--stdout", "--format", "markdown"}).out,
              testing::AllOf(HasSubstr("| PUS-Y module, Weightless |"), HasSubstr("| none |"),
                             HasSubstr("while blocking two or more")));
}

TEST_F(Modifiers, AFilterFindsThemByNameOrAsNone) {
  const auto found = [&](const std::string& wanted) {
    return column(results("start_distance: 1, modifiers: [none, pus-y, [pus-y, weightless]]",
                          "skill_id: skchr_sqrrel_1, modifiers: " + wanted),
                  "modifiers");
  };
  EXPECT_EQ(found("none"), Texts{""});
  EXPECT_EQ(found("''"), Texts{""});
  EXPECT_EQ(found("weightless"), Texts{"pus-y;weightless"});
}

TEST_F(Modifiers, AConfigOrARosterFolderAddsItsOwnAndReplacesOurs) {
  const auto level = [&](const std::string& name, const std::string& more) {
    return results("start_distance: 1, modifiers: " + name, "skill_id: skchr_weedy_3", more)
        .at(0)
        .at("effective_level");
  };
  EXPECT_EQ(level("heavy-contract", "modifiers: [{name: heavy-contract, weight_bonus: 2}]\n"),
            "-2");
  write("g/versions.csv", "kind,server,version\n");
  write("g/modifiers.csv", "Name;Force bonus;备注\r\nTactical Point;2;mine\r\n");
  EXPECT_EQ(level("tactical-point", "gamedata: g\n"), "2");
  EXPECT_EQ(level("weightless", "gamedata: g\n"), "1");
}

TEST_F(Modifiers, AnOperatorIsMatchedByNameAndAMistypedOneRefused) {
  const std::string shaws = "modifiers: [{name: boots, operators: [Shaw], force_bonus: 1}]\n";
  EXPECT_EQ(column(results("start_distance: 1, modifiers: boots", "slot: 1", shaws), "operator"),
            Texts{"Shaw"});
  EXPECT_EQ(rows_of(Sketch{.more = shaws}).size(), 1);  // she need not be in this config
  EXPECT_THAT(refusal_of(Sketch{.more = "modifiers: [{name: boots, operators: [char_277_sqrel]}]"}),
              HasSubstr("no operator is called 'char_277_sqrel'; did you mean 'char_277_sqrrel'?"));
  EXPECT_THAT(refusal_of(Sketch{.more = "modifiers: [{name: boots, only_with: wieghtless}]"}),
              HasSubstr("did you mean 'weightless'?"));
}

TEST_F(Modifiers, RelicsGoByTheirNamesInEitherLanguage) {
  // Shaw S1 has force 2 at M3, and the stand-in weighs 3.
  const std::string alternatives = "[none, 锈刃-神力, \"Angelina's Inspiration\", gravity-machine]";
  EXPECT_EQ(
      column(results("start_distance: 1, modifiers: " + alternatives, "skill_id: skchr_sqrrel_1"),
             "effective_level"),
      (Texts{"-1", "1", "0", "1"}));
  EXPECT_EQ(
      column(results("start_distance: 1, modifiers: [none, rusted-blade]", "operator: Croissant"),
             "modifiers")
          .size(),
      1);
}

TEST_F(Modifiers, AnOperatorsNameLeadsToWhatSheGives) {
  EXPECT_THAT(run({"explain", "shaw", "s1", "--weight", "1", "--with", "angelina"}).err,
              HasSubstr("Angelina gives 'weightless'"));
}

TEST_F(Modifiers, SlipsAreRefusedByName) {
  const auto refusal = [&](const std::string& modifiers) {
    return refusal_of(Sketch{.geometries = "[{start_distance: 1, modifiers: " + modifiers + "}]"});
  };
  EXPECT_THAT(refusal("weigtless"),
              HasSubstr("unknown modifier 'weigtless'; did you mean 'weightless'?"));
  EXPECT_THAT(refusal("[[weightless, weightless]]"), HasSubstr("does not stack"));
  EXPECT_THAT(refusal("[[hok-x, hok-y]]"), HasSubstr("wears one at a time"));
  EXPECT_THAT(refusal("[none, none]"), HasSubstr("this alternative is listed twice"));
}

TEST_F(Modifiers, ExplainShowsEachInItsSumAndRefusesOneThatDoesNotFit) {
  const std::string sum =
      run({"explain", "shaw", "s1", "--weight", "3", "--with", "pus-y", "--with", "weightless"})
          .out;
  EXPECT_THAT(sum, HasSubstr("  force            +2\n  PUS-Y module     +1\n  weight 3         "
                             "-3\n  Weightless       +1\n  effective level   1\n"));
  const Finished refused = run({"explain", "enforcer", "s1", "--weight", "3", "--with", "pus-y"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err,
              HasSubstr("cannot have 'pus-y'; it can have weightless, tactical-point"));
  EXPECT_THAT(run({"explain", "angelina", "s3"}).err, HasSubstr("--with weightless"));
}

TEST_F(Modifiers, TheCannonsTalentIsCountedUnasked) {
  EXPECT_THAT(run({"explain", "water cannon", "m3", "--weight", "4"}).out,
              testing::AllOf(HasSubstr("talent           +1"), HasSubstr("moved: 1.69580 tiles")));
}

TEST_F(Modifiers, AnAssistCanNameARosterSkill) {
  // Both land at level -1, so their speeds of 2 add up to the 4 of level 0.
  const Records rows =
      results("start_distance: 1, weight_bonus: 1, assists: {action: push, force: 3}",
              "skill_id: skchr_weedy_3");
  EXPECT_EQ(rows.at(0).at("distance"), "1.69580");
  EXPECT_EQ(results("start_distance: 1, weight_bonus: 1, assists: {use: weedy s3 m3}",
                    "skill_id: skchr_weedy_3"),
            rows);
  EXPECT_THAT(run({"explain", "weedy", "s3", "--weight", "5", "--assist",
                   "water cannon m3 at 1,-1 facing up frame 60"})
                  .out,
              HasSubstr("force 4, at (1, -1) facing up, in frame 60"));
  EXPECT_THAT(refusal_of(Sketch{.geometries = "[{start_distance: 1, assists: {use: Nobody}}]"}),
              testing::ContainsRegex("c.yaml:3:[0-9]+: error: no operator is called 'Nobody'"));
}

using Outcomes = ProgramTest;

TEST_F(Outcomes, AnEnemyThatNoHitCouldMoveHasNotMoved) {
  EXPECT_EQ(rows_of(Sketch{.enemies = "[{name: E, weight: 4}]",
                           .geometries = "[{start_distance: 1, immune_from_frame: 5, assists: "
                                         "{action: push, force: 4, frame: 9}}]"})
                .at(0)
                .at("outcome"),
            "too_heavy");
}

TEST_F(Outcomes, AClosedFormThatOverflowsHasNoValue) {
  EXPECT_THAT(text_of(Sketch{.more = "physics: {friction_coefficient: 1e-320, stop_speed: "
                                     "1000}\ntables: [{name: t, fields: formula_distance}]"},
                      "json"),
              HasSubstr(R"({"formula_distance": null})"));
}

}  // namespace

}  // namespace arkshift::test

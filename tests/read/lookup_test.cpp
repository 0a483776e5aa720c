#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

using Lookup = ProgramTest;

TEST_F(Lookup, SaysWhomAPartOfANameMatched) {
  write("arkshift.yaml",
        Sketch{.operators = "[{id: gvial2, name: Gavial the Invincible, action: pull, force: 1}]",
               .enemies = "[{name: Metal Crab, weight: 1}]"});
  const Finished partial = run({"explain", "Gavial", "--enemy", "crab"});
  EXPECT_EQ(partial.status, 0);
  EXPECT_THAT(partial.err, HasSubstr("note: nobody in the roster is called exactly 'Gavial', so "
                                     "this is about Gavial the Invincible (gvial2)\n"));
  EXPECT_THAT(partial.err, HasSubstr("exactly 'crab', so this is about Metal Crab\n"));
  EXPECT_THAT(run({"explain", "gavial", "the", "invincible", "--enemy", "metal crab"}).err,
              Not(HasSubstr("note:")));
}

TEST_F(Lookup, ALevelRulesOutWhatHasNone) {
  write("arkshift.yaml",
        Sketch{.operators = "[{name: Cannon, skill: Blast, skill_level: M3, action: push, force: "
                            "3}, {name: Cannon, skill: Basic attack, action: push, force: 1}]"});
  EXPECT_THAT(run({"explain", "cannon", "m3"}).out, testing::StartsWith("Cannon, Blast, M3"));
  EXPECT_THAT(run({"explain", "cannon", "basic attack"}).out,
              testing::StartsWith("Cannon, Basic attack"));
}

TEST_F(Lookup, ChineseNeedsNoSpacesAndIsAnsweredInChinese) {
  const auto answer = [&](const std::string& words) {
    return run({"explain", words, "--weight", "2", "--language", "zh"});
  };
  EXPECT_THAT(answer("温蒂三技能专二").out, testing::StartsWith("温蒂·液氮大炮（专二）"));
  EXPECT_THAT(answer("温蒂 3 专三").out, testing::StartsWith("温蒂·液氮大炮（专三）"));
  EXPECT_THAT(answer("温蒂3专3").out, testing::StartsWith("温蒂·液氮大炮（专三）"));
  EXPECT_THAT(answer("阿消技能1七级").out, testing::StartsWith("阿消·水蒸气泵（7级）"));
  EXPECT_THAT(answer("银灰").err, HasSubstr("没有名为 '银灰' 的推拉干员"));
}

TEST_F(Lookup, AnEnemyInTheHandbookGoesBeforeAHiddenNamesake) {
  write(
      "arkshift.yaml",
      Sketch{.enemies =
                 "[{id: a, name: Duck, weight: 1, hidden: true}, {id: b, name: Duck, weight: 4}]"});
  EXPECT_THAT(run({"explain", "A", "--enemy", "duck"}).out, HasSubstr("weight 4"));
}

TEST_F(Lookup, AnEnemyThatIsOnlyNamedAgainGetsTheIdThatAmendsIt) {
  write("e.csv", "id,name_en,weight\nenemy_1,Crab,1\n");
  write("arkshift.yaml", Sketch{.enemies = "[{file: e.csv}, {name: Crab, weight: 3}]"});
  EXPECT_THAT(run({"generate"}).err,
              HasSubstr("adds a second 'Crab'; to change the first, write `id: enemy_1`"));
}

}  // namespace
}  // namespace arkshift::test

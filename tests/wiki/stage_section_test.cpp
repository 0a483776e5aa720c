#include "support/program_test.hpp"
#include "text/text.hpp"

namespace arkshift::test {
namespace {

using testing::Not;

class StageSection : public ProgramTest {
 protected:
  /// The guide in Markdown.
  std::string guide_to(const std::string& stages, const std::string& more = "",
                       const std::string& enemies = real_enemies) {
    write(
        "c.yaml",
        Sketch{real_operators, enemies,
               "[{stage: " + stages +
                   ", position: deployable, facing: all, target: route, only_stage_enemies: true}]",
               "tables: [{name: t, kind: drop_guide, formats: markdown" + more + "}]"});
    const Finished finished = run({"generate", "c.yaml", "--stdout"});
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }
};

TEST_F(StageSection, ShawIsOnTheFirstLineOfHerMissionsStage) {
  const std::string guide = guide_to("2-8");
  const std::size_t first = guide.find("\n1. ");
  EXPECT_THAT(guide.substr(first, guide.find('\n', first + 1) - first), HasSubstr("Shaw S1"));
  EXPECT_THAT(guide, HasSubstr("Shaw’s module has a mission in 2-8"));
  EXPECT_THAT(guide, Not(HasSubstr("\n6. ")));
  EXPECT_LT(first, guide.find("<details><summary>Other skills"));
}

TEST_F(StageSection, SaysWhatLeftOutAllEnemies) {
  EXPECT_THAT(guide_to("2-8", ", where: {enemy: Patriot}"),
              HasSubstr("of the table t leaves out all of this stage’s enemies"));
  EXPECT_THAT(guide_to("2-8", "", "[{name: Dummy, weight: 1}]"),
              HasSubstr("None of this stage’s enemies is among the config’s"));
}

TEST_F(StageSection, AnotherLayoutIsNamedAfterItsStage) {
  const std::string guide = guide_to("[rogue4_b-4, rogue4_b-4_r1]", ", where: {operator: Shaw}");
  EXPECT_THAT(guide, HasSubstr("紧急授课 (variant 2)\n"));
  EXPECT_THAT(guide, Not(HasSubstr("rogue4")));
}

}  // namespace
}  // namespace arkshift::test

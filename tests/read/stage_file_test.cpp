#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

class StageFile : public ProgramTest {
 protected:
  std::string refusal_with_waves(const std::string& lines) const {
    write("r/stages.yaml",
          "version: 3\nstages:\n  - id: s\n    map: |\n      ..O\n    move_multiplier: 0.5\n"
          "    enemies: [enemy_slug, enemy_hound]\n    waves:\n" +
              lines);
    return refusal_of(Sketch{.geometries = "[{stage: s, target: [1, 0]}]", .more = "gamedata: r"});
  }

  static std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
  }
};

TEST_F(StageFile, AMistypedIdInSendsIsOneErrorAtItsPlace) {
  const std::string message =
      refusal_with_waves("      - {sends: [1 enemy_slug, 2 enemy_huond]}\n");
  EXPECT_THAT(message, HasSubstr("stages.yaml:9:32: error: 'enemy_huond' is not among this stage's "
                                 "`enemies`; did you mean 'enemy_hound'?"));
  EXPECT_THAT(message, Not(HasSubstr("0 stages")));
}

TEST_F(StageFile, AFullWidthCommaInSendsIsNamed) {
  EXPECT_THAT(refusal_with_waves("      - {sends: [1 enemy_slug，2 enemy_hound]}\n"),
              HasSubstr("full-width comma"));
}

TEST_F(StageFile, ARefusalOfALongListGivesTheLimit) {
  EXPECT_THAT(refusal_with_waves(repeated("      - {sends: [1 enemy_slug]}\n", 1001)),
              HasSubstr("there are 1,001 lines of `waves` here, and the limit is 1,000"));
  EXPECT_THAT(refusal_with_waves("      - {sends: [1 enemy_slug], route: \"" +
                                 repeated("0,0 ", 1003) + "\"}\n"),
              HasSubstr("there are 1,001 checkpoints here, and the limit is 1,000"));
}

TEST_F(StageFile, AKnownStageWithoutAPitIsNotCalledUnknown) {
  EXPECT_THAT(run({"explain", "shaw", "s1", "--stage", "1-7"}).err, HasSubstr("'1-7' has no pit"));
}

}  // namespace
}  // namespace arkshift::test

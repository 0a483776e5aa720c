#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

using ShippedData = ProgramTest;

Records shipped(const std::string& file) {
  return parse_csv(read_file(project_path("config/rosters/" + file)));
}

TEST_F(ShippedData, TheCannonHasItsTalent) {
  // Force 3, and 1 from the talent, against weight 4 is level 0: PRTS's 1.69580 for a projectile.
  EXPECT_THAT(run({"explain", "water cannon", "m3", "--weight", "4"}).out, HasSubstr("1.69580"));
}

TEST_F(ShippedData, EverySkillOfTheCatalogueHasAllItsLevelsAndAKnownRange) {
  const Texts ranges = column(shipped("ranges.csv"), "id");
  std::map<std::string, int> rows;
  for (const Record& row : shipped("operators.csv")) {
    ++rows[row.at("skill_id") + row.at("part")];
    if (row.at("range") != "none") {
      EXPECT_THAT(ranges, testing::Contains(row.at("range")));
    }
    EXPECT_NE(row.at("deploy"), "");
  }
  std::map<std::string, int> expected;
  for (const Record& line : shipped("skill-catalogue.csv")) {
    if (line.at("action") != "ignore")
      expected[line.at("skill_id") + line.at("part")] = line.at("owner").empty() ? 10 : 1;
  }
  EXPECT_EQ(rows, expected);
}

TEST_F(ShippedData, EnemiesWhoseHandbookPagesSaySoHaveCaveats) {
  Record caveats;
  for (const Record& row : shipped("enemies.csv")) caveats[row.at("name_en")] = row.at("caveat");
  EXPECT_EQ(caveats["Hymnoi Warrior"], "sometimes_immune");
  EXPECT_EQ(caveats["Reckless Grenadier"], "changing_weight");
  EXPECT_EQ(caveats["'Slumbering of Sui'"], "changing_weight");
}

}  // namespace
}  // namespace arkshift::test

#include "support/dumps.hpp"
#include "support/program_test.hpp"
#include "text/text.hpp"

namespace arkshift::test {
namespace {

class FirstRelease : public ProgramTest {
 protected:
  void SetUp() override {
    std::filesystem::copy(project_path("tests/gamedata/first_release"), path(""),
                          std::filesystem::copy_options::recursive);
  }

  void add_notes(const std::string& file, const std::string& heading,
                 const std::string& cell) const {
    std::string text = replace_all(read(file), "\n", "," + cell + "\n");
    write(file, text.replace(text.find(cell + "\n"), cell.size(), heading));
  }

  static Records without_the_cannon(Records rows) {
    std::erase_if(rows,
                  [](const Record& row) { return row.at("skill_id") == "sktok_weedy_token"; });
    return rows;
  }
};

TEST_F(FirstRelease, GivesTheSameTableButForTheCannon) {
  const Records before = parse_csv(read("output/results.csv"));
  const Finished finished = run({"generate"});
  ASSERT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.err, Not(HasSubstr("warning")));
  const Records after = parse_csv(read("output/results.csv"));
  EXPECT_EQ(after.size(), before.size());
  EXPECT_EQ(without_the_cannon(after), without_the_cannon(before));
}

TEST_F(FirstRelease, TheCannonHasItsTalentWithoutAnImport) {
  EXPECT_THAT(run({"explain", "water cannon", "m3", "--weight", "4"}).out, HasSubstr("1.69580"));
}

TEST_F(FirstRelease, TakesANewImportAndKeepsItsOwnStage) {
  const Records before = parse_csv(read("output/results.csv"));
  write_dump(*this, "dump", {});
  ASSERT_EQ(run({"import", "dump", "-o", "rosters"}).status, 0);
  EXPECT_THAT(read("rosters/operators.csv"), HasSubstr(",any,4-1,,en;zh,1,1200,true,"));
  EXPECT_THAT(read("rosters/stages.yaml"), HasSubstr("name_en: \"No Promises\""));
  ASSERT_EQ(run({"generate"}).status, 0);
  const Records after = parse_csv(read("output/results.csv"));
  for (const Record& row : without_the_cannon(before)) {
    const bool is_in_the_dump = row.at("enemy_id") == "enemy_1322_wdgyht";
    EXPECT_EQ(std::count(after.begin(), after.end(), row), is_in_the_dump ? 0 : 1);
  }
}

TEST_F(FirstRelease, NotesUnderAHeadingLikeANewerKeyStayNotes) {
  add_notes("rosters/operators.csv", "Damage type", "Arts");
  add_notes("rosters/operators.csv", "Talent bonus (E2)", "+15% ATK");
  add_notes("rosters/skill-catalogue.csv", "owner", "me");
  add_notes("rosters/skill-catalogue.csv", "force", "small");
  add_notes("rosters/stage-codes.csv", "Name (EN)", "mine");
  const Finished explained = run({"explain", "water cannon", "m3", "--weight", "4"});
  EXPECT_THAT(explained.out, HasSubstr("1.69580"));
  EXPECT_THAT(explained.err, HasSubstr("'Damage type' is read as notes"));

  write_dump(*this, "dump", {});
  ASSERT_EQ(run({"import", "dump", "-o", "rosters"}).status, 0);
  const Records rows = parse_csv(read("rosters/operators.csv"));
  EXPECT_THAT(column(rows, "Damage type"), testing::Contains("Arts").Times(4));
  ASSERT_EQ(run({"import", "dump", "-o", "rosters", "--prune"}).status, 0);
  EXPECT_THAT(column(parse_csv(read("rosters/operators.csv")), "skill_id"),
              testing::Contains("skchr_sqrrel_1"));
}

}  // namespace
}  // namespace arkshift::test

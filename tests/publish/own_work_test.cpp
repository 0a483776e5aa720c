#include "support/dumps.hpp"
#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

namespace fs = std::filesystem;

/// What a person has done to a folder that a run then writes again.
class OwnWork : public ProgramTest {
 protected:
  static constexpr fs::perms private_mode = fs::perms::owner_read | fs::perms::owner_write;

  void SetUp() override {
    configure(1);
    ASSERT_EQ(run({"generate"}).status, 0);
  }
  void configure(int weight) const {
    write("arkshift.yaml", Sketch{.enemies = "[{name: E, weight: " + std::to_string(weight) + "}]",
                                  .more = "tables: [{name: t, fields: [weight]}]"});
  }
  void make_link(const std::string& name, const fs::path& target) const {
    fs::remove(path(name));
    fs::create_symlink(target, path(name));
  }
};

TEST_F(OwnWork, AnEditedTableIsKeptAndNamedWhenItIsReplaced) {
  write("output/t.md", "my edit");
  const Finished finished = run({"generate"});
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.err, HasSubstr("your edits are kept as t.md.bak\n"));
  EXPECT_EQ(read("output/t.md.bak"), "my edit");
  EXPECT_EQ(run({"check"}).status, 0);
}

TEST_F(OwnWork, AnEditedTableIsKeptAndNamedWhenItsFormatIsDropped) {
  write("output/t.md", "my edit");
  EXPECT_THAT(run({"generate", "--format", "json"}).err, HasSubstr("kept as t.md.bak\n"));
  EXPECT_THAT(snapshot("output"),
              testing::ElementsAre(testing::Key("manifest.json"), testing::Key("t.json"),
                                   testing::Pair("t.md.bak", "my edit")));
}

TEST_F(OwnWork, AnUntouchedTableLeavesNoCopy) {
  configure(2);
  EXPECT_THAT(run({"generate"}).err, Not(HasSubstr("warning")));
  EXPECT_EQ(snapshot("output").size(), 3);
}

TEST_F(OwnWork, ALinkSurvivesAndWhatItLeadsToIsRenewed) {
  write("www/t.csv", read("output/t.csv"));
  make_link("output/t.csv", "../www/t.csv");
  make_link("output/t.md", "../www/not-yet.md");
  configure(2);
  EXPECT_THAT(run({"generate"}).err, Not(HasSubstr("warning")));
  EXPECT_TRUE(fs::is_symlink(path("output/t.csv")));
  EXPECT_EQ(read("www/t.csv"), "weight\n2\n");
  EXPECT_TRUE(has("www/not-yet.md"));

  EXPECT_THAT(run({"generate", "--format", "markdown"}).err,
              HasSubstr("warning: removed the link output/t.csv; output/../www/t.csv stays"));
  EXPECT_EQ(read("www/t.csv"), "weight\n2\n");
}

TEST_F(OwnWork, ALinkToSomeOtherFileDoesNotCostThatFile) {
  write("mine.txt", "mine");
  make_link("output/t.csv", "../mine.txt");
  EXPECT_THAT(run({"generate"}).err, HasSubstr("kept as t.csv.bak\n"));
  EXPECT_EQ(read("output/t.csv.bak"), "mine");
}

TEST_F(OwnWork, ALinkThatCannotBeHonouredIsRefusedByName) {
  make_link("output/t.csv", "t.md");
  EXPECT_THAT(run({"generate"}).err, HasSubstr("a link makes it the same file as another output"));
  make_link("output/t.csv", "t.csv");
  EXPECT_THAT(run({"generate"}).err, HasSubstr("output/t.csv: Too many levels of symbolic links"));
}

TEST_F(OwnWork, AModeSurvivesAlsoInACopy) {
  write("output/t.csv", "my edit");
  fs::permissions(path("output/t.csv"), private_mode);
  ASSERT_EQ(run({"generate"}).status, 0);
  EXPECT_EQ(fs::status(path("output/t.csv")).permissions(), private_mode);
  EXPECT_EQ(fs::status(path("output/t.csv.bak")).permissions(), private_mode);
}

TEST_F(OwnWork, ARosterKeepsItsLinkAndItsModeThroughAnImport) {
  write_dump(*this, "first", {});
  write_dump(*this, "second", {.version = "2.0.0", .slug_weight = 5});
  ASSERT_EQ(run({"import", "first", "-o", "rosters"}).status, 0);
  const std::string before = read("rosters/enemies.csv");
  write("shared.csv", before);
  fs::permissions(path("shared.csv"), private_mode);
  make_link("rosters/enemies.csv", "../shared.csv");
  ASSERT_EQ(run({"import", "second", "-o", "rosters"}).status, 0);
  EXPECT_TRUE(fs::is_symlink(path("rosters/enemies.csv")));
  EXPECT_NE(read("shared.csv"), before);
  EXPECT_EQ(fs::status(path("shared.csv")).permissions(), private_mode);
}

TEST_F(OwnWork, AManifestThatCannotBeReadIsKept) {
  write("output/manifest.json", R"([{"file": "mine"}])");
  EXPECT_THAT(run({"generate"}).err, HasSubstr("kept as manifest.json.bak"));
  EXPECT_EQ(read("output/manifest.json.bak"), R"([{"file": "mine"}])");
}

}  // namespace
}  // namespace arkshift::test

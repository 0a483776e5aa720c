#include <nlohmann/json.hpp>

#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

class Check : public ProgramTest {
 protected:
  static std::string config(
      const std::string& enemies,
      const std::string& tables = "[{name: t, fields: [enemy_id, enemy, distance]}]") {
    return Sketch{.enemies = enemies, .more = "tables: " + tables};
  }
  void SetUp() override {
    write("arkshift.yaml", config("[{id: a, name: Ant, weight: 1}, {id: b, name: Bee, weight: 1}, "
                                  "{id: c, name: Cat, weight: 1}]"));
    ASSERT_EQ(run({"generate"}).status, 0);
  }
};

TEST_F(Check, PassesOnCurrentTablesAndWritesNothing) {
  write("output/notes.md", "mine");
  write("arkshift.yaml", read("arkshift.yaml") + "\n# a comment changes no table");
  const Record before = snapshot("");
  EXPECT_EQ(run({"check"}).status, 0);
  EXPECT_EQ(snapshot(""), before);
}

TEST_F(Check, PrintsTheChangelogWithChangedNumbersFirst) {
  write("arkshift.yaml", config("[{id: n, name: New, weight: 1}, {id: c, name: Cow, weight: 1}, "
                                "{id: b, name: Bee, weight: 2}]"));
  const Record before = snapshot("");
  const Finished finished = run({"check"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(finished.out,
            "1 changed, 1 renamed, 1 removed, 1 added.\n\n"
            "## Changed numbers\n\n### t\n\n- Bee (b): distance 1.69580 → 0.44030\n\n"
            "## Renamed\n\n### t\n\n- Cow (c): enemy Cat → Cow\n\n"
            "## Removed\n\n### t\n\n- Ant (a)\n\n"
            "## Added\n\n### t\n\n- New (n)\n");
  EXPECT_EQ(snapshot(""), before);
}

TEST_F(Check, NoticesAnEditedAMissingOrAStaleFile) {
  const Record whole = snapshot("output");
  for (const std::string name : {"t.csv", "t.md", "manifest.json"}) {
    write("output/" + name, "\"\xFF");
    EXPECT_EQ(run({"check"}).status, 1) << name;
    std::filesystem::remove(path("output/" + name));
    EXPECT_EQ(run({"check"}).status, 1) << name;
    write("output/" + name, whole.at(name));
  }
  EXPECT_EQ(run({"check", "--format", "csv"}).status, 1);
  EXPECT_EQ(run({"check", "-o", "nowhere"}).status, 1);
  EXPECT_FALSE(has("nowhere"));
}

TEST_F(Check, TheManifestHoldsEachInputsAndOutputsSha256) {
  const std::string command =
      "cd '" + path("").string() + "' && sha256sum arkshift.yaml output/t.csv output/t.md > sums";
  ASSERT_EQ(std::system(command.c_str()), 0);  // NOLINT(cert-env33-c,bugprone-command-processor)
  std::istringstream sums(read("sums"));
  int checked = 0;
  for (std::string hash, name; sums >> hash >> name; ++checked) {
    const nlohmann::json entry{{"path", name.substr(name.rfind('/') + 1)}, {"sha256", hash}};
    EXPECT_THAT(nlohmann::json::parse(read("output/manifest.json")).dump(),
                HasSubstr(entry.dump()));
  }
  EXPECT_EQ(checked, 3);
}

TEST_F(Check, GenerateRemovesItsOwnStaleTablesAndNoOtherFile) {
  write("output/notes.csv", "mine");
  write("outside.csv", "mine");
  std::string manifest = read("output/manifest.json");
  manifest.insert(manifest.find('[', manifest.find("\"outputs\"")) + 1,
                  R"({"path": "../outside.csv", "sha256": ""},)");
  write("output/manifest.json", manifest);
  write("arkshift.yaml", config("[{name: E, weight: 1}]", "[{name: u, formats: csv}]"));
  EXPECT_THAT(run({"generate"}).err,
              HasSubstr("Removed what an earlier run made and this one does not: t.csv, t.md"));
  EXPECT_THAT(snapshot("output"),
              testing::ElementsAre(testing::Key("manifest.json"), testing::Key("notes.csv"),
                                   testing::Key("u.csv")));
  EXPECT_TRUE(has("outside.csv"));
}

TEST_F(Check, AFileThatNoRunWroteIsKeptAsACopy) {
  write("site/t.md", "my page");
  write("site/t.md.bak", "my older page");
  write("site/t.csv", read("output/t.csv"));
  EXPECT_THAT(run({"generate", "-o", "site"}).err, HasSubstr("they are kept as t.md.bak2\n"));
  Record expected = snapshot("output");
  expected.insert({{"t.md.bak", "my older page"}, {"t.md.bak2", "my page"}});
  EXPECT_EQ(snapshot("site"), expected);
}

TEST_F(Check, SaysWhenOnlyTheLanguageMayDiffer) {
  EXPECT_THAT(run({"check", "--language", "zh"}).err, HasSubstr("add --language en"));
}

TEST_F(Check, AnotherProgramsManifestIsNeverOverwritten) {
  write("site/manifest.json", R"({"name": "My web app"})");
  const Finished finished = run({"generate", "-o", "site"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("site/manifest.json is not arkshift's manifest"));
  EXPECT_EQ(snapshot("site"), (Record{{"manifest.json", R"({"name": "My web app"})"}}));
}

}  // namespace
}  // namespace arkshift::test

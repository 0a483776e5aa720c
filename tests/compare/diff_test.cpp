#include <fmt/format.h>

#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

class Diff : public ProgramTest {
 protected:
  Finished between(const std::string& before, const std::string& after,
                   const std::string& name = "t.csv") const {
    write("old/" + name, before);
    write("new/" + name, after);
    return run({"diff", "old", "new"});
  }
};

TEST_F(Diff, RowsAndColumnsInAnotherOrderAreTheSame) {
  const Finished finished = between("id,weight\na,1\nb,2\n", "weight;id\r\n2.0;b\r\n1;a\r\n");
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.out, "No changes.\n");
}

TEST_F(Diff, QuotesSpacesAndGuardsAroundACellChangeNothing) {
  EXPECT_EQ(between("id,name\na,A\nb,B\nc,=C\nd,D\ne,\"x\ny,z\n\"\n",
                    "id,name\n\"a\",A\n,\nb, B\u3000\nc,'=C\nd,D\ne,\"x\ny,z\n\"")
                .out,
            "No changes.\n");
  EXPECT_THAT(between("id\na\n", "id\na\nb\n\"c\n").err, HasSubstr("t.csv:4:1: error: this quote"));
}

TEST_F(Diff, AStageThatGainsANameIsStillTheSameStage) {
  EXPECT_THAT(
      between("level_id,name_en\na,\n", "level_id,name_en\na,Crab Bay\n").out,
      testing::EndsWith("## Changed\n\n### t\n\n- Crab Bay (a): name_en (none) → Crab Bay\n"));
}

TEST_F(Diff, AChangedForceIsOneLineForItsLevels) {
  EXPECT_THAT(between("id,skill_level,force\na,6,1\na,7,1\na,M1,1\n",
                      "id,skill_level,force\na,6,1\na,7,2\na,M1,2\n")
                  .out,
              testing::EndsWith("\n\n- a, Lv7–M1: force 1 → 2\n"));
}

TEST_F(Diff, AMergedRangeThatSplitsShowsAsAChange) {
  EXPECT_EQ(between("operator,skill_level,weight=1\nA,Lv4–M2,1.70\n",
                    "operator,skill_level,weight=1\nA,Lv4–7,1.70\nA,M1–M2,2.14\n")
                .out,
            "1 changed.\n\n## Changed numbers\n\n### t\n\n- A, M1–M2: weight=1 1.70 → 2.14\n");
}

TEST_F(Diff, AnAtlasFigureShowsAsAChangeAlthoughItsKeyRepeats) {
  const std::string header = "stage,skill,heaviest_weight,lowest_level\n";
  EXPECT_EQ(between(header + "s,A,2,M3\ns,A,0,M3\ns,B,1,M3\n",
                    header + "s,A,0,M3\ns,A,3,M3\ns,B,1,<=Lv7\n")
                .out,
            "2 changed.\n\n## Changed numbers\n\n### t\n\n- s, A: heaviest_weight 2 → 3\n- s, B: "
            "lowest_level M3 → \\<=Lv7\n");
}

TEST_F(Diff, AFigureThatAlsoTellsRowsApartStillShowsAsAChange) {
  EXPECT_THAT(
      between("enemy,weight\nTwin,1\nTwin,2\nCrab,3\n", "enemy,weight\nTwin,1\nTwin,2\nCrab,4\n")
          .out,
      testing::EndsWith("## Changed numbers\n\n### t\n\n- Crab: weight 3 → 4\n"));
  EXPECT_THAT(between("operator,weight,skill_level\nA,2,Lv7\nA,3,M3\nA,4,M3\n",
                      "operator,weight,skill_level\nA,2,Lv4\nA,3,Lv7\nA,4,M3\n")
                  .out,
              testing::EndsWith(
                  "- A, weight 2: skill_level Lv7 → Lv4\n- A, weight 3: skill_level M3 → Lv7\n"));
  // A placement is no figure.
  EXPECT_THAT(between("operator,angle,distance\nA,0,1\nA,45,1\n",
                      "operator,angle,distance\nA,0,1\nA,90,2\n")
                  .out,
              testing::StartsWith("1 removed, 1 added."));
}

TEST_F(Diff, SaysThatItDoesNotLookIntoASubfolderOfTables) {
  write("new/pits/manifest.json", "{}");
  EXPECT_THAT(between("a\n1\n", "a\n1\n").err, HasSubstr("new/pits need a diff of their own"));
}

TEST_F(Diff, ANewDataVersionIsOneLineAndNotOneForEachFile) {
  run({"init", "."});
  for (const auto& [folder, version] : Record{{"old", "1.0"}, {"new", "2.0"}}) {
    write("rosters/versions.csv", "kind,server,version\nforces,zh," + version);
    run({"generate", "-o", folder});
  }
  EXPECT_EQ(run({"diff", "old", "new"}).out,
            "1 changed.\n\n## Changed\n\n### Game data\n\n- forces zh 1.0 → 2.0\n");
}

TEST_F(Diff, TablesWithoutCsvAreStillComparedByKey) {
  EXPECT_THAT(
      between(R"([{"enemy": "A", "weight": 1}])", R"([{"enemy": "A", "weight": 2}])", "j.json").out,
      HasSubstr("- A: weight 1 → 2"));
  EXPECT_THAT(between("| Enemy | Weight |\n|---|--:|\n| B\\|<sup>[a]</sup> | 1 |\n",
                      "| Enemy | Weight |\n|---|--:|\n| B\\| | 3 |\n", "m.md")
                  .out,
              HasSubstr("- B\\|: Weight 1 → 3"));
}

TEST_F(Diff, ReportsNewFilesAndColumnsAndKeepsNamesAsText) {
  write("new/u.csv", "a\n");
  const std::string changelog = between("id,name\na,A\n", "id,name,rank\na,<b>*A*,boss\n").out;
  EXPECT_THAT(changelog, HasSubstr("name A → \\<b\\>\\*A\\*"));
  EXPECT_THAT(changelog, HasSubstr("- the column rank"));
  EXPECT_THAT(changelog, HasSubstr("- u.csv"));
}

TEST_F(Diff, StaysUnderOneMebibyteAndCountsTheRest) {
  std::string before = "id,name,weight\n";
  std::string after = before;
  for (int i = 0; i < 1500; ++i) {
    before += fmt::format("e{},{},1\n", i, std::string(250, '*'));
    after += fmt::format("e{},{},2\n", i, std::string(250, '*'));
  }
  for (const std::string name : {"a.csv", "b.csv"}) between(before, after, name);
  const Finished finished = between(before, after);
  EXPECT_LT(finished.out.size(), 1024 * 1024);
  EXPECT_THAT(finished.out, testing::StartsWith("4,500 changed.\n"));
  EXPECT_THAT(finished.out, HasSubstr("- … and 500 more\n"));
  EXPECT_THAT(finished.out, testing::EndsWith("… and 1,500 more.\n"));
}

TEST_F(Diff, HundredsOfAddedRowsAreACountAfterTheChangedNumbers) {
  std::string after = "id,weight\n";
  for (int i = 0; i < 1200; ++i) after += fmt::format("e{},2\n", i);
  const std::string changelog = between("id,weight\ne7,1\n", after).out;
  EXPECT_THAT(changelog, testing::StartsWith("1 changed, 1,199 added.\n\n## Changed numbers\n\n### "
                                             "t\n\n- e7: weight 1 → 2\n\n## Added\n"));
  EXPECT_THAT(changelog, testing::EndsWith("- e10, weight 2\n- … and 1,189 more\n"));
}

// Guessing would take the column `enemy` for the name of each row.
TEST_F(Diff, TheManifestSaysWhichColumnsAreKeys) {
  for (const auto& [folder, name] : Record{{"old", "Crab"}, {"new", "Slug"}}) {
    write("c.yaml", Sketch{.enemies = "[{name: " + name + ", weight: 1}]",
                           .more = "tables: [{name: t, rows: weight, values: enemy}]"});
    run({"generate", "c.yaml", "-o", folder});
  }
  EXPECT_THAT(read("new/manifest.json"), HasSubstr(R"({"name": "t", "keys": ["weight"]})"));
  EXPECT_EQ(run({"diff", "old", "new"}).out,
            "1 changed.\n\n## Changed\n\n### t\n\n- enemy Crab → Slug\n");
}

// Such files are read in slices, which must not end inside a record.
TEST_F(Diff, FindsOneChangeInFilesOverSixteenMebibytes) {
  const std::string filler(500, 'x');
  std::string csv = "id,note,weight\n";
  std::string json = "[";
  for (int i = 0; i < 18'000; ++i) {
    csv += fmt::format("e{0},\"{1}\n\"\"\n{1}\",1\n", i, filler);
    json += fmt::format("\n{{\"id\": \"e{0}\", \"note\": \"{1}{1}\", \"weight\": 1}},", i, filler);
  }
  between(csv + "last,,1\n", csv + "last,,2\n");
  const auto ending = [](int weight) {
    return fmt::format("\n{{\"id\": \"last\", \"weight\": {}}}\n]\n", weight);
  };
  EXPECT_EQ(between(json + ending(1), json + ending(3), "u.json").out,
            "2 changed.\n\n## Changed numbers\n\n### t\n\n- last: weight 1 → 2\n\n### u\n\n- last: "
            "weight 1 → 3\n");
}

TEST_F(Diff, AMissingFolderIsAnErrorAndNotADifference) {
  EXPECT_EQ(run({"diff", "nowhere", "."}).status, 2);
}

TEST_F(Diff, ReadsARosterAsItsOwnerSavedIt) {
  for (const std::string start : {"My enemies\nid,weight\na,", "Mine,\n\nid,weight\na,",
                                  "\nid,weight\na,", "sep=;\nid;weight\na;", "id|weight\na|"}) {
    EXPECT_THAT(between(start + "1\n", start + "5\n").out, testing::EndsWith("- a: weight 1 → 5\n"))
        << start;
  }
}

}  // namespace
}  // namespace arkshift::test

#include <fmt/format.h>

#include <cstdlib>

#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

/// ARKSHIFT_GAMEDATA names a folder of real dumps (zh-2021-04 and so on), with reference/ beside
/// it.
class RealDumps : public ProgramTest {
 protected:
  void SetUp() override {
    const char* folder = std::getenv("ARKSHIFT_GAMEDATA");
    if (folder == nullptr) GTEST_SKIP() << "ARKSHIFT_GAMEDATA is not set";
    dumps_ = std::filesystem::absolute(folder);
  }

  std::string take(const std::string& dump, const std::string& folder) const {
    const Finished finished = run({"import", dumps_ / dump, "-o", folder});
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_THAT(finished.err, Not(HasSubstr("warning")));
    return finished.err;
  }

  Records reference(const std::string& name) const {
    return parse_csv(read_file(dumps_ / "../reference" / name));
  }

  /// The reference is older than the catalogues, which have since confirmed and added some facts.
  static Records without(Records rows, const Texts& columns) {
    for (Record& row : rows) {
      for (const std::string& name : columns) row.erase(name);
    }
    return rows;
  }

  /// Only the columns that `model` has.
  Records imported(const std::string& name, const Record& model) const {
    Records rows = parse_csv(read(name));
    for (Record& row : rows)
      std::erase_if(row, [&](const auto& cell) { return !model.contains(cell.first); });
    return rows;
  }

 private:
  std::filesystem::path dumps_;
};

TEST_F(RealDumps, The2021DumpsGiveTheReferenceSkills) {
  take("zh-2021-09", "r");
  take("en-2021-12", "r");
  const Records expected = without(reference("operators.csv"), {"assumed"});
  Records rows = imported("r/operators.csv", expected.front());
  // What the reference has for these was corrected since.
  for (Record& row : rows) {
    if (row["skill_id"] == "skchr_weedy_2" && row["range"] == "2-2") row["range"] = "3-2";
    if (row["skill_id"] == "skchr_robin_2" && row["deploy"] == "melee") row["deploy"] = "ranged";
    if (row["name_en"] == "Weedy's cannon") {
      row["name_en"] = "Industrial Water Cannon";
      row["name_zh"] = "工程蓄水炮";
    }
  }
  const auto is_newly_catalogued = [](const Record& row) {
    return row.at("skill_level").empty() || row.at("part") == "vortex" ||
           row.at("skill_id") == "sktok_phatom_3";
  };
  EXPECT_EQ(std::erase_if(rows, is_newly_catalogued), 22);
  EXPECT_EQ(rows.size(), 250);
  for (const Record& row : rows)
    EXPECT_EQ(std::count(expected.begin(), expected.end(), row), 1) << row.at("skill_id");
}

TEST_F(RealDumps, The2025DumpsGiveTheReferenceEnemies) {
  take("zh-2025-04", "r");
  take("en-2025-09", "r");
  Records expected = reference("enemies.csv");
  const Records rows = imported("r/enemies.csv", expected.front());
  ASSERT_EQ(rows.size(), expected.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    Record& row = expected[i];
    if (row["id"] == "enemy_1553_lrdead_2") row["body"] = "immune";
    if (row["id"].starts_with("enemy_4002_syokai")) row["assumed"] = "";
    if (row["caveat"].empty()) row["caveat"] = rows[i].at("caveat");
    EXPECT_EQ(rows[i], row);
  }
}

TEST_F(RealDumps, TheSummerOf2021AddedGladiiaAndNewEnemies) {
  take("zh-2021-04", "old");
  take("zh-2021-09", "new");
  const Finished diff = run({"diff", "old", "new"});
  EXPECT_EQ(diff.status, 1);
  const std::string added = diff.out.substr(diff.out.find("## Added"));
  EXPECT_THAT(added,
              HasSubstr("- 歌蕾蒂娅 (char_474_glady), 缺水的大洋裂断 (skchr_glady_1), Lv1–M3\n"));
  const Texts before = column(parse_csv(read("old/enemies.csv")), "id");
  int new_enemies = 0;
  for (const std::string& id : column(parse_csv(read("new/enemies.csv")), "id")) {
    const bool is_new = std::count(before.begin(), before.end(), id) == 0;
    new_enemies += is_new ? 1 : 0;
    EXPECT_EQ(added.find("(" + id + ")") != std::string::npos, is_new) << id;
  }
  EXPECT_GT(new_enemies, 20);
}

TEST_F(RealDumps, All406LevelsImportAndReadBack) {
  for (const auto& [dump, levels] :
       Record{{"en-2021-12", "201"}, {"en-2025-09", "80"}, {"zh-2026-07", "125"}}) {
    EXPECT_THAT(take(dump, dump),
                HasSubstr("stages: " + levels + " added, 0 changed, 0 unchanged\n"));
    EXPECT_THAT(take(dump, dump), HasSubstr("Nothing changed"));
  }
}

/// ARKSHIFT_GAME_2026 names a folder with the two archives from which the rosters were imported.
using WholeDumps = ProgramTest;

TEST_F(WholeDumps, EachLeavesTheShippedRostersAsTheyAre) {
  const char* folder = std::getenv("ARKSHIFT_GAME_2026");
  if (folder == nullptr) GTEST_SKIP() << "ARKSHIFT_GAME_2026 is not set";
  std::filesystem::copy(project_path("config/rosters"), path("r"));
  const Record before = snapshot("r");
  for (const char* dump : {"en-2026-03", "zh-2026-07"}) {
    Conditions tar;
    tar.program = "/bin/tar";
    ASSERT_EQ(run({"-xJf", fmt::format("{}/{}.tar.xz", folder, dump)}, tar).status, 0);
    const Finished finished = run({"import", dump, "-o", "r", "--pits-only"});
    ASSERT_EQ(finished.status, 0) << finished.err;
    EXPECT_THAT(finished.err, Not(HasSubstr("warning")));
    EXPECT_THAT(finished.err, HasSubstr("Nothing changed"));
    std::filesystem::remove_all(path(dump));
  }
  for (const auto& [name, text] : snapshot("r")) EXPECT_TRUE(text == before.at(name)) << name;
}

}  // namespace
}  // namespace arkshift::test

#include <fmt/format.h>

#include "compare/table_changes.hpp"
#include "support/program_test.hpp"
#include "text/text.hpp"

namespace arkshift::test {
namespace {

class DiffMemory : public ProgramTest {
 protected:
  /// 120 MB in which no value repeats, under a cap of 100 MiB.
  Finished under_a_cap(const std::string& headings) const {
    for (const char* side : {"old", "new"}) {
      std::string text = headings + "\n";
      for (int row = 0; row < 100'000; ++row) text += fmt::format("{1},{0}{1:0600}\n", side, row);
      write(std::string(side) + "/t.csv", text);
    }
    return run({"diff", "old", "new"}, {.memory_bytes = 100 * mebibyte});
  }

  Texts changes_within(std::size_t room, const Texts* key_fields) const {
    Diagnostics diagnostics;
    const std::vector<Change> changes =
        compare_table_files({"t", path("old.csv"), path("new.csv"), key_fields}, diagnostics, room)
            .value_or(std::vector<Change>());
    Texts lines;
    for (const Change& change : changes) {
      std::string& line = lines.emplace_back(change.subject);
      for (const auto& [column, before, after] : change.differences)
        line += fmt::format(": {} {} > {}", column, before, after);
    }
    return lines;
  }
};

TEST_F(DiffMemory, SharesGiveTheChangesOfTheWhole) {
  std::string before = "enemy_id,enemy,skill_level,facing,weight,distance\n";
  std::string after = "facing,skill_level,enemy,enemy_id,seconds,weight,distance\n";
  for (int i = 0; i < 2000; ++i) {
    const std::string id = i % 2 == 0 ? fmt::format("e{}", i) : "";
    const char* facing = i == 1999 ? "up" : "left";
    if (i != 5) before += fmt::format("{},E{},Lv6–M1,{},1,2\n", id, i, facing);
    if (i == 6) continue;
    for (const std::string level : {"M1", "7", "6"}) {
      after += fmt::format("{},{},{}{},{},1,{},{}\n", facing, level, i == 2 ? "F" : "E", i, id,
                           i == 3 ? 4 : 1, i % 1000 == 8 && level != "6" ? 3 : 2);
    }
  }
  write("old.csv", before);
  write("new.csv", after);
  const Texts recorded{"enemy_id", "enemy", "skill_level", "facing"};
  const std::string expected =
      "the column seconds|F2 (e2), facing left, Lv6–M1: enemy E2 > F2|"
      "E3, facing left, Lv6–M1: weight 1 > 4|E5, facing left, weight 1, Lv6–M1|"
      "E6 (e6), facing left, weight 1, Lv6–M1|E8 (e8), facing left, Lv7–M1: distance 2 > 3|"
      "E1008 (e1008), facing left, Lv7–M1: distance 2 > 3";
  // A guessed key has no need of the facing.
  const std::string guessed = replace_all(expected, ", facing left", "");
  for (const std::size_t room : {64 * mebibyte, std::size_t{200'000}, std::size_t{1}}) {
    EXPECT_THAT(changes_within(room, &recorded),
                testing::UnorderedElementsAreArray(split(expected, '|')))
        << room;
    EXPECT_THAT(changes_within(room, nullptr),
                testing::UnorderedElementsAreArray(split(guessed, '|')))
        << room;
  }
}

#ifndef ARKSHIFT_SANITIZED  // which cannot run under a cap
TEST_F(DiffMemory, ATableLargerThanTheMemoryIsStillComparedByRows) {
  const Finished finished = under_a_cap("id,name");
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(finished.err, "");
  EXPECT_THAT(finished.out, testing::StartsWith("100,000 renamed.\n"));
}

TEST_F(DiffMemory, OneThatAlsoHasNoKeyIsComparedAsAWhole) {
  const Finished finished = under_a_cap("distance,remark");
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, HasSubstr("t.csv has too many different values"));
  EXPECT_THAT(finished.out, HasSubstr("- t.csv"));
}
#endif

}  // namespace

}  // namespace arkshift::test

#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

using PrintedNumbers = ProgramTest;

// By the published figures, these weights are pushed 1.69580 and 0.44030 tiles, and not at all.
std::string with_table(const std::string& keys) {
  return Sketch{.enemies = "[{weights: [1, 2, 9]}]", .more = "tables: [{name: t, " + keys + "}]"};
}

TEST_F(PrintedNumbers, AFilterMatchesWhatItsTablePrints) {
  EXPECT_EQ(column(rows_of(with_table("where: {distance: 1.70}, decimals: 2")), "weight"),
            Texts{"1"});
  EXPECT_EQ(column(rows_of(with_table("where: {distance: 0.44030}")), "weight"), Texts{"2"});
  EXPECT_THAT(text_of(with_table("where: {distance: 1.70}, rows: weight, values: distance"), "csv"),
              testing::EndsWith("\n1,1.70\n"));
}

TEST_F(PrintedNumbers, AWholeNumberMeansItselfWhateverTheDecimals) {
  EXPECT_EQ(column(rows_of(with_table("where: {distance: {not: 0}}, decimals: 0")), "weight"),
            (Texts{"1", "2"}));
}

TEST_F(PrintedNumbers, AFilterThatMatchesNothingShowsTheNearestValue) {
  EXPECT_THAT(refusal_of(with_table("where: {distance: 1.70}")),
              HasSubstr("the nearest distance is 1.69580"));
}

}  // namespace
}  // namespace arkshift::test

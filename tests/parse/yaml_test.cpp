#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

using Yaml = ProgramTest;

TEST_F(Yaml, ScalarsAreTypedByTheirKeyAndNotByTheirLooks) {
  const Records rows = rows_of(Sketch{
      .enemies = "[{name: no, weight: 010}, {name: 1e3, weight: 3.0}, {name: 2-8, weight: －１},"
                 " {name: Null, weight: +2}, {name: \"a\\_b\", weight: '0'}]"});
  EXPECT_EQ(column(rows, "enemy"), (Texts{"no", "1e3", "2-8", "Null", "a\u00A0b"}));
  EXPECT_EQ(column(rows, "weight"), (Texts{"10", "3", "-1", "2", "0"}));
}

TEST_F(Yaml, TakesAnchorsMergeKeysAndAnyCase) {
  const Records rows = rows_of(
      "---\nanchors:\n  - &base {Action: PUSH, force: 1}\n  - &late {timing: Effect, force: 9}\n"
      "OPERATORS:\n  - {<<: [*base, *late], name: A}\n  - {FORCE: 0, <<: *base, name: B}\n"
      "Enemies: {name: E, Weight: 1}\ngeometries:\n  - Start Distance: 1  # it's a "
      "comment：fine\n...\n");
  EXPECT_EQ(column(rows, "distance"), (Texts{"1.56247", "0.44030"}));
}

TEST_F(Yaml, ChinesePunctuationIsFineInsideText) {
  const Records rows = rows_of(Sketch{
      .enemies = "\n  - {name: 特蕾西娅，“演出”, weight: 1}\n  - name: 甲：乙\n    weight: 1\n"
                 "  - name: |-\n      丙：\t'丁\n    weight: 1"});
  EXPECT_EQ(column(rows, "enemy"), (Texts{"特蕾西娅，“演出”", "甲：乙", "丙：\t'丁"}));
}

TEST_F(Yaml, AListItemMayHaveAFullWidthColonAfterALatinWord) {
  const Records rows =
      rows_of(Sketch{.enemies = "\n  - name: E\n    weight: 1\n    tags:\n      - Boss：二阶段",
                     .more = "tables: [{name: t, fields: [tags]}]"});
  EXPECT_EQ(column(rows, "tags"), Texts{"boss:二阶段"});  // tags are folded
}

TEST_F(Yaml, TextMayContinueOverLinesInEveryStyle) {
  const Records rows = rows_of(Sketch{.enemies = R"(
  - weight: 1
    name:
      注意：甲
  - weight: 1
    name: as in the
      '90s
      注意：乙
  - weight: 1
    name:
      >-
      Note：丙
  - weight: 1
    name: "one
      two"
  - &last {name: 'a，weight: 2', weight: 1}
  - {<<: *last, 名称: 丁})"});
  EXPECT_EQ(column(rows, "enemy"), (Texts{"注意：甲", "as in the '90s 注意：乙", "Note：丙",
                                          "one two", "a，weight: 2", "丁"}));
}

TEST_F(Yaml, AnErrorGivesFileLineSourceLineCaretAndSuggestion) {
  EXPECT_EQ(refusal_of(Sketch{.operators = "[{name: 温蒂, action: psuh, force: 1}]",
                              .enemies = "\n  - name: E\n    wieght: 1"}),
            "c.yaml:1:32: error: unknown value 'psuh'; did you mean 'push'?\n"
            "  operators: [{name: 温蒂, action: psuh, force: 1}]\n"
            "                                   ^\n"
            "c.yaml:4:5: error: unknown key 'wieght' in an enemy; did you mean 'weight'?\n"
            "      wieght: 1\n"
            "      ^\n");
}

TEST_F(Yaml, SlipsOfTheKeyboardAreRefusedAtTheirPlace) {
  const Record faults{
      {"\n  - name: E\n    weight: 1\n    Weight: 2", "c.yaml:5:5: error: duplicate key 'Weight'"},
      {"[{name: E, weight: 1, 重量: 2}]", "c.yaml:2:32: error: duplicate key 'weight'"},
      {"\n  - name: E\n    weight：1", "c.yaml:4:11: error: a full-width colon"},
      {"[{name: E, weight：1}]", "c.yaml:2:27: error: a full-width colon"},
      {"[{name: E，weight: 1}]", "c.yaml:2:19: error: a full-width comma"},
      {"[{名称: 磐蟹，飞行：是, 重量: 1}]", "c.yaml:2:16: error: a full-width comma"},
      {"\n  - name: C，body：immune\n    weight: 1", "c.yaml:3:11: error: a full-width comma"},
      {"\n  - 名称: E\n    重量：1\n    飞行: 是", "full-width colon"},
      {"\n  - 名称：E\n    重量：1", "full-width colon"},
      {"\n  - weight: 1\n    name: E\n      flying：yes", "c.yaml:5:13: error: a full-width colon"},
      {"\n  - name:\u3000E\n    weight: 1",
       "c.yaml:3:9: error: a full-width or no-break space after"},
      {"\n  - name: \"A\n    weight: 1\n  - name: B\"\n    weight: 2",
       "c.yaml:3:11: error: this quote is not closed"},
      {"[{weights: [1，2]}]",
       "c.yaml:2:22: error: expected a number, but found '1，2'; it has a full-width comma"},
      {"[{name: E, weight: 1, tags: [a，b]}]", "a comma in the tag"},
      {"\n\t- {name: E, weight: 1}", "c.yaml:3:1: error: a tab as indentation"},
      {"\n　　- {name: E, weight: 1}",
       "c.yaml:3:1: error: a full-width or no-break space as indentation"},
      {"\n  - weight: 1\n    name: \"E", "c.yaml:4:11: error: this quote is"},
      {"\n  - name: 'E\n    weight: 1\n  - name: 'F'\n    weight: 1",
       "c.yaml:3:11: error: this quote is"},
      {"[{name: E, weight: 1}]\n---", "c.yaml:3:1: error: a second document starts here"},
      {"[{name: E, weight: 1}", "a closing ']' is missing"},
      {"\n  - name: E\n    weight:", "c.yaml:4:5: error: 'weight' has no value"},
      {"[{name: E, weight:1}]", "put a space after the colon"},
      {"\n  - name: E\n    weight:1\n    body: static",
       "c.yaml:4:11: error: put a space after this colon"},
      {"[{name: E, weight: 1}]\nlanguage:en\nversion: 1",
       "c.yaml:3:9: error: put a space after this colon"},
      {"\n  - name: 'Pompeii' Mk2\n    weight: 1",
       "c.yaml:3:11: error: text follows the closing quote"},
      {"\n  - name: E\n\tweight: 1", "c.yaml:4:1: error: a tab as indentation"},
      {"\n  - name: E\n    \tweight: 1", "c.yaml:4:5: error: a tab as indentation"},
      {"\n  - name: E\n    \u3000weight: 1",
       "c.yaml:4:5: error: a full-width or no-break space as"},
      {"\n  - name：E\n    weight：1", "full-width colon"},
      {"\n  - name：E", "full-width colon"},
      {"[{name: E, weight: 1}]\nlanguage：en\nversion: 1", "c.yaml:3:9: error: a full-width colon"},
      {"[{name: E, weight: .nan}]", "expected a number, but found '.nan'"},
      {"[{name: E, weight: 1e99}]", "is out of range"},
      {"[{name: !bang E, weight: 1}]", "needs quotes"},
      {"&a [*a]", "c.yaml:2:14: error: this alias refers to itself"},
  };
  for (const auto& [enemies, message] : faults)
    EXPECT_THAT(refusal_of(Sketch{.enemies = enemies}), HasSubstr(message)) << enemies;
}

TEST_F(Yaml, TextThatTheParserWouldDropIsRefused) {
  EXPECT_THAT(refusal_of("  version: 1\n" + std::string(Sketch{})),
              HasSubstr("c.yaml:2:1: error: a second document"));
  EXPECT_THAT(refusal_of("[1], 2"), HasSubstr("a second document"));
  EXPECT_THAT(refusal_of("# nothing\n"), HasSubstr("this config is empty"));
}

}  // namespace
}  // namespace arkshift::test

#include <iconv.h>

#include "support/program_test.hpp"
#include "text/text.hpp"

namespace arkshift::test {
namespace {

std::string encoded(std::string text, const char* encoding) {
  std::string bytes(text.size() * 4, '\0');
  char* in = text.data();
  char* out = bytes.data();
  std::size_t in_left = text.size();
  std::size_t out_left = bytes.size();
  iconv_t converter = iconv_open(encoding, "UTF-8");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  bytes.resize(bytes.size() - out_left);
  return bytes;
}

const std::string clean = "name,weight,flying\n磐蟹,3,true\n\"Talulah, the Fighter\",-2,false\n";

class Roster : public ProgramTest {
 protected:
  static std::string config(const std::string& options = "") {
    return Sketch{.enemies = "[{file: e.csv" + options + "}]",
                  .more = "tables: [{name: t, fields: [enemy, weight, flying]}]"};
  }
  std::string table_from(const std::string& roster, const std::string& options = "") const {
    write("e.csv", roster);
    return text_of(config(options), "csv");
  }
  std::string complaint_about(const std::string& roster) const {
    write("e.csv", roster);
    return refusal_of(config());
  }
};

TEST_F(Roster, AMarkThatMayGroupThousandsIsJudgedByTheOtherNumbers) {
  const std::string config =
      Sketch{.operators = "[{file: o.csv}]", .more = "tables: [{name: t, fields: [pull_seconds]}]"};
  const auto save = [&](const std::string& separator, const std::string& first,
                        const std::string& second) {
    write("o.csv", replace_all("name|action|force|pull_seconds|# note\nA|pull|1|" + first +
                                   "|\"2,5\"\nB|pull|1|" + second + "|\n",
                               "|", separator));
  };
  for (const std::string separator : {";", "\t", ","}) {
    save(separator, "1.250", "\"1,5\"");
    EXPECT_THAT(refusal_of(config),
                HasSubstr("o.csv:2:10: error: '1.250' is ambiguous; write 1.2500 or 1250"));
    save(separator, "\"1,250\"", "1.5");
    EXPECT_THAT(refusal_of(config), HasSubstr("'1,250' is ambiguous; write 1.250 or 1250"));
    for (const auto& [first, second] :
         Record{{"1.2500", "\"1,5\""}, {"1.25", "\"1,5\""}, {"1.250", "1.5"}}) {
      save(separator, first, second);
      EXPECT_EQ(column(rows_of(config), "pull_seconds"), (Texts{"1.25", "1.5"})) << first;
    }
  }
  save(";", "1,250", "1,5");
  EXPECT_EQ(column(rows_of(config), "pull_seconds"), (Texts{"1.25", "1.5"}));
}

TEST_F(Roster, FilesAsPeopleSaveThemGiveTheSameTable) {
  const Record variants{
      {"clean", clean},
      {"semicolons, decimal commas",
       "name;weight;flying\n磐蟹;3,0;true\nTalulah, the Fighter;-2,00;false\n"},
      {"tabs", "name\tweight\tflying\n磐蟹\t3\ttrue\nTalulah, the Fighter\t-2\tfalse\n"},
      {"a sep= line", "sep=;\nname;weight;flying\n磐蟹;3;true\nTalulah, the Fighter;-2;false\n"},
      {"a byte order mark", "\xEF\xBB\xBF" + clean},
      {"UTF-16 LE", encoded("\uFEFF" + clean, "UTF-16LE")},
      {"UTF-16 BE", encoded("\uFEFF" + clean, "UTF-16BE")},
      {"UTF-16 without a mark", encoded(clean, "UTF-16LE")},
      {"GB18030", encoded(clean, "GB18030")},
      {"CR LF", replace_all(clean, "\n", "\r\n")},
      {"CR", replace_all(clean, "\n", "\r")},
      {"no final newline", clean.substr(0, clean.size() - 1)},
      {"a title", "Enemy weights; May,,\nname\n\n" + clean},
      {"blank rows and columns", replace_all(clean, "\n", ",,\n,,,,\n\n")},
      {"notes with newlines",
       "name,weight,flying,memo\n磐蟹,3,true,\"a\n\n\"\"b\"\"\"\n\"Talulah, the "
       "Fighter\",-2,false,5\" gun\n"},
      {"headers in any order",
       " FLYING , Weight,Name\nTRUE, 3.0 ,磐蟹\nNo,-2, \"Talulah, the Fighter\"\n"},
      {"Chinese", "名称,重量,飞行\n磐蟹,３,是\n\"Talulah, the Fighter\",−2,否\n"},
      {"all quoted",
       "\"name\",\"weight\",\"flying\"\n\"磐蟹\",\"3\",\"yes\"\n\"Talulah, the "
       "Fighter\",\"-2\",\"\"\n"},
  };
  for (const auto& [variant, bytes] : variants)
    EXPECT_EQ(table_from(bytes), replace_all(clean, "name", "enemy")) << variant;
}

TEST_F(Roster, OperatorsTakeChineseHeadersForceWordsAndDecimalCommas) {
  write(
      "o.csv",
      "名称;Skill Level;动作;力度;pull-seconds\n甲;专三;拉;中力;1,3\n乙;7,0;PULL;greatly;0,125\n");
  EXPECT_EQ(
      text_of(Sketch{.operators = "[{file: o.csv}]",
                     .more = "tables: [{name: t, fields: [skill_level, force, pull_seconds]}]"},
              "csv"),
      "skill_level,force,pull_seconds\nM3,1,1.3\n7,3,0.125\n");
}

TEST_F(Roster, AnIgnoredColumnIsNamedUnlessItsHeadingSaysNotes) {
  write("arkshift.yaml", config());
  write("e.csv", "name,weight,Body type,备注,失衡免疫\nA,1,immune,x,是\n");
  EXPECT_THAT(run({"generate"}).err,
              HasSubstr("e.csv:1:13: warning: no key is called 'Body type' or '失衡免疫',"));
  write("e.csv", "name,weight,# mine,Notes\nA,1,x,y\n");
  EXPECT_THAT(run({"generate"}).err, Not(HasSubstr("warning")));
}

TEST_F(Roster, AGuessedEncodingIsAnnouncedAndCanBeOverruled) {
  const std::string mountain = encoded("name,weight\n山,1\n", "GB18030");  // also valid UTF-8
  write("e.csv", mountain);
  write("c.yaml", config());
  EXPECT_THAT(table_from(mountain), HasSubstr("\u027D"));  // as UTF-8 comes first
  write("e.csv", encoded(clean, "GB18030"));
  EXPECT_THAT(run({"generate", "c.yaml"}).err,
              HasSubstr("e.csv is not UTF-8, so it was read as GB18030"));
  EXPECT_THAT(table_from(mountain, ", encoding: GB18030"), HasSubstr("山"));
  EXPECT_THAT(table_from("name,weight\nCaf\xE9s,1\n", ", encoding: Windows-1252"),
              HasSubstr("Cafés"));
  EXPECT_THAT(complaint_about("name,weight\nCaf\xE9,1\n"),
              HasSubstr("e.csv:2:4: error: the text stops being UTF-8 here"));
}

TEST_F(Roster, AnEncodingThatHoldsALetterBackStillGivesTheLastOne) {
  EXPECT_EQ(table_from("weight,name\n1,Crab", ", encoding: cp1258"),
            "enemy,weight,flying\nCrab,1,false\n");
}

TEST_F(Roster, AColumnNearAKeyIsNotesIfThatKeyIsThereToo) {
  write("o.csv", "name,faction,action,force\nA,Rhodes Island,pull,1\n");
  const Sketch sketch{.operators = "[{file: o.csv}]"};
  EXPECT_EQ(column(rows_of(sketch), "action"), Texts{"pull"});
  write("o.csv", "name,faction,force\nA,pull,1\n");
  EXPECT_THAT(refusal_of(sketch), HasSubstr("unknown column 'faction'; did you mean 'action'?"));
}

TEST_F(Roster, AColumnOfMotionSaysWhoFlies) {
  const std::string expected = "enemy,weight,flying\n妖怪,0,true\n士兵,1,false\n";
  EXPECT_EQ(table_from("名称,重量,行动方式\n妖怪,0,飞行\n士兵,1,地面\n"), expected);
  EXPECT_EQ(table_from("name,weight,Motion\n妖怪,0,FLY\n士兵,1,WALK\n"), expected);
  EXPECT_EQ(table_from("name,weight,行动方式,flying\n妖怪,0,地面,yes\n士兵,1,飞行,no\n"), expected);
  write("e.csv", "名称,重量,行动方式\n甲,0,近地悬浮\n");
  write("c.yaml", config());
  EXPECT_THAT(run({"generate", "c.yaml"}).err,
              HasSubstr("e.csv:2:5: warning: '近地悬浮' says neither yes nor no to 'flying'"));
}

TEST_F(Roster, TotalsAtTheEndAreLeftOutWithAWarning) {
  write("c.yaml", config());
  for (const std::string total : {"Total,1,\n", "合计：,,\n", "TOTAL,1,\nAverage,0.5,\n"}) {
    EXPECT_EQ(table_from(clean + total), replace_all(clean, "name", "enemy"));
    EXPECT_THAT(run({"generate", "c.yaml"}).err,
                testing::ContainsRegex(
                    "e.csv:4:1: warning: '.*' at the end looks like a spreadsheet's total"));
  }
  EXPECT_EQ(table_from("name,weight\nTotal,1\nTotal Eclipse,2\n"),
            "enemy,weight,flying\nTotal,1,false\nTotal Eclipse,2,false\n");
}

TEST_F(Roster, ALastEntryThatOnlyMightBeATotalIsKeptWithAWarning) {
  EXPECT_EQ(table_from("name,weight\nLight,1\nAverage,2\n"),
            "enemy,weight,flying\nLight,1,false\nAverage,2,false\n");
  write("c.yaml", config());
  EXPECT_THAT(run({"generate", "c.yaml"}).err,
              HasSubstr("e.csv:3:1: warning: 'Average' at the end"));
}

TEST_F(Roster, AGuardedFormulaIsReadBackAsTheSameText) {
  const std::string rows =
      "'=1+1,-2,false\n'-,1,false\n''+x,1,false\n'Gunshatter',1,false\n\"\"\"庞贝\"\"（赛虫）\",1,"
      "false\n";
  EXPECT_EQ(table_from("name,weight,flying\n" + rows), "enemy,weight,flying\n" + rows);
  EXPECT_THAT(text_of(config(), "json"), HasSubstr(R"("enemy": "=1+1")"));
  EXPECT_THAT(table_from("name,weight\n\"庞贝\"（赛虫）,1\n"),
              HasSubstr("\"\"\"庞贝\"\"（赛虫）\""));
}

TEST_F(Roster, SeveralFaultsAreReportedAtTheirLinesAndColumns) {
  EXPECT_EQ(complaint_about("id,name,weight\na,磐蟹,1.5\nb,B,\nc,C,1\nc,D,2\n"),
            "e.csv:2:6: error: expected a whole number, but found '1.5'\n"
            "  a,磐蟹,1.5\n"
            "         ^\n"
            "e.csv:3:5: error: the cell for 'weight' is empty\n"
            "  b,B,\n"
            "      ^\n"
            "e.csv:5:1: error: duplicate id 'c': it is already listed at e.csv:4:1\n"
            "  c,D,2\n"
            "  ^\n");
}

TEST_F(Roster, WhatIsWrongOrAmbiguousIsRefusedWithItsCause) {
  const Record faults{
      {"name,wieght\nA,1\n", "e.csv:1:6: error: unknown column 'wieght'; did you mean 'weight'?"},
      {"name,weight,飞行？\nA,1,是\n", "did you mean 'flying'?"},
      {"name,weight,Flying (yes/no)\nA,1,yes\n", "did you mean 'flying'?"},
      {"name,weight,Weight\nA,1,2\n", "e.csv:1:13: error: duplicate column 'weight'"},
      {"name,body\nA,static\n", "e.csv:1:1: error: the header has no column 'weight'"},
      {"name,weight\n\"A,1\nB,2\n", "e.csv:2:1: error: this quote is never closed"},
      {"name,weight\n\"A,1\n\"B\"x\",2\n",
       "e.csv:2:1: error: this quote is not closed where its cell ends"},
      {"name,weight\nA, the B,1\n",
       "e.csv:2:10: error: this cell lies beyond the header's 2 columns"},
      {"name,weight\nA,NaN\n", "e.csv:2:3: error: expected a number, but found 'NaN'"},
      {"name,weight\nA,\"1,000\"\n", "e.csv:2:3: error: '1,000' is ambiguous; write 1.000 or 1000"},
      {"name,weight\nA，1\n",
       "e.csv:2:1: error: this row has 1 cell and the header 2; is a full-width comma"},
      {"name，weight\nA，1\n", "full-width comma"},
      {"name,weight,body\nA,1,statc\n",
       "e.csv:2:5: error: unknown value 'statc'; did you mean 'static'?"},
      {"name,weight,flying\nA,1,-1\n", "expected true or false"},
      {"name,weight\n,1\n", "e.csv:2:1: error: an enemy needs a `name` or an `id`"},
      {"name,weight\nA\x01,1\n", "control character U+0001"},
      {"name,weight\n", "this roster has no rows"},
      {"A,1\n", "found no header row"},
      {"", "this file is empty"},
      {"PK\x03\x04", "is a workbook or an archive"},
  };
  for (const auto& [bytes, message] : faults)
    EXPECT_THAT(complaint_about(bytes), HasSubstr(message)) << bytes;
}

TEST_F(Roster, ARangeThatASpreadsheetMadeIntoADateIsRefused) {
  for (const std::string date : {"3月2日", "02-Mar", "2026/3/2", "2026-03-02", "46083"}) {
    write("o.csv", "name,action,force,range\nA,pull,1," + date);
    EXPECT_THAT(refusal_of(Sketch{.operators = "[{file: o.csv}]"}),
                HasSubstr("o.csv:2:10: error: '" + date + "' looks like a date"));
  }
}

TEST_F(Roster, TwoStrayQuotesThatSwallowARowGetAWarning) {
  write("e.csv", "name,weight\n\"A,1\nB\",2\n");
  write("c.yaml", config());
  EXPECT_THAT(run({"generate", "c.yaml"}).err,
              HasSubstr("e.csv:2:1: warning: this quoted cell runs over several lines"));
}

TEST_F(Roster, AConfigMayBeInTheSameEncodingsAndLineEnds) {
  const std::string text = Sketch{.enemies = "\n  - name: 磐蟹\n    weight: 1"};
  const Records expected = rows_of(text);
  EXPECT_EQ(column(expected, "enemy"), Texts{"磐蟹"});
  for (const std::string& bytes :
       {"\xEF\xBB\xBF" + text, encoded(text, "UTF-16"), encoded(text, "UTF-16BE"),
        encoded(text, "GB18030"), replace_all(text, "\n", "\r\n"), replace_all(text, "\n", "\r")}) {
    EXPECT_EQ(rows_of(bytes), expected);
  }
}

}  // namespace
}  // namespace arkshift::test

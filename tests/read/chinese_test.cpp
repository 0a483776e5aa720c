#include "query/fields.hpp"
#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

using InChinese = ProgramTest;

TEST_F(InChinese, FieldsMayBeNamedByTheirHeadings) {
  const auto table = [&](const std::string& keys) {
    return text_of(Sketch{real_operators, "[{weights: [1, 2, 3]}]", "[{start_distance: 1}]",
                          "tables: [{name: t, " + keys + "}]"},
                   "wikitext");
  };
  EXPECT_EQ(
      table("rows: [干员, 技能], columns: 重量等级, values: {field: 位移距离, aggregate: max}, "
            "where: {技能等级: 专三, 重量: {to: 2}}, sort: 力度, split_by: 推拉类型, page: "
            "'P/{推拉类型}'"),
      table("rows: [operator, skill], columns: weight, values: {field: distance, aggregate: max}, "
            "where: {skill_level: M3, weight: {to: 2}}, sort: force, split_by: action, page: "
            "'P/{action}'"));
}

TEST(ChineseHeadings, MeanTheirOwnFieldOrTheResultsOfThatName) {
  std::size_t named = 0;
  for (const Field& field : all_fields()) {
    const Texts spellings = spellings_of(field);
    EXPECT_EQ(&read_field(Node::scalar(spellings.back())), &field) << field.name;
    named += spellings.size() - 1;
  }
  EXPECT_GT(named, 60);
  EXPECT_EQ(read_field(Node::scalar("假设")).name, "assumed");
  EXPECT_EQ(read_field(Node::scalar("敌人")).name, "enemy");
}

TEST_F(InChinese, CommonMistakesAreToldInTheConfigsLanguage) {
  write("e.csv", "名称,重量\n磐蟹,三\n");
  const auto with = [](const std::string& more) { return std::string(Sketch{.more = more}); };
  const Record mistakes{
      {with("titel: x"), "c.yaml:5:1: 错误：配置里没有 'titel' 这个键；"},
      {with("title：x"), "c.yaml:5:6: 错误：这是全角冒号“：”"},
      {with("tables:\n\t- name: t"), "c.yaml:6:1: 错误：缩进用了 Tab"},
      {with("tables: [{name: t"), "错误：这之前少了一个“,”或“}”"},
      {with("tables: [{name: t, fields: [位移距里]}]"), "没有 '位移距里' 这个字段；"},
      {with("tables: [{name: t, fields: [干员，技能]}]"), "其中有全角逗号"},
      {with("tables: [{name: t, fields: [分组]}]"), "字段 '分组' 有歧义，请写 'operator_group'"},
      {with("tables: [{name: t, rows: 干员}]"), "错误：透视表缺少 `values`"},
      {with("tables: [{name: t, where: {重量: 9}}]"), "错误：没有敌人符合这个筛选条件"},
      {Sketch{.enemies = "[{name: E}]"}, "错误：敌人缺少 `weight`"},
      {Sketch{.enemies = "[{file: f.csv}]"}, "错误：无法读取 f.csv：没有这个文件"},
      {Sketch{.enemies = "[{file: e.csv}]"}, "e.csv:2:4: 错误：这里应是数字，却写了 '三'"}};
  for (const auto& [config, told] : mistakes)
    EXPECT_THAT(refusal_of("language: zh\n" + config), HasSubstr(told));
}

TEST_F(InChinese, TheFlagsLanguageComesBeforeTheConfigs) {
  write("en.yaml", "language: en\ntitle: 'x\n");
  EXPECT_THAT(run({"generate", "en.yaml", "--language", "zh"}).err, HasSubstr("错误：这个引号"));
  write("zh.yaml", "language: \"zh\"  # 中文\ntitle: 'x\n");
  EXPECT_THAT(run({"generate", "zh.yaml"}).err, HasSubstr("错误：这个引号"));
  EXPECT_THAT(run({"generate", "zh.yaml", "--language", "en"}).err, HasSubstr("error: this quote"));
}

}  // namespace
}  // namespace arkshift::test

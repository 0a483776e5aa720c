#include "formats/site.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/charts.hpp"
#include "formats/escaping.hpp"
#include "formats/manifest.hpp"
#include "formats/map_picture.hpp"
#include "formats/markup.hpp"
#include "input/builtin_files.hpp"
#include "input/text.hpp"

namespace arkshift {
namespace {

std::string_view asset(std::string_view name) {
  const auto files = builtin_site_files();
  return std::find_if(files.begin(), files.end(),
                      [&](const BuiltinFile& file) { return file.path == name; })
      ->bytes;
}

std::string anchor_of(const TableSpec& table) {
  return html_text("table-" + replace_all(table.name, " ", "_"));
}

/// The names in other languages, and the ids, for the search to find.
void gather_aliases(const Cell& cell, std::vector<std::string>& aliases) {
  for (const Cell& item : cell.items) gather_aliases(item, aliases);
  if (cell.name == nullptr) return;
  for (std::string& spelling : cell.name->spellings()) {
    if (spelling != cell.text) aliases.push_back(std::move(spelling));
  }
}

class Section : public TableWriter {
 public:
  explicit Section(OutputFile& file) : file_(file) {}

  Audience audience() const override { return Audience::readable; }

  void begin(TableHead head) override {
    head_ = std::move(head);
    std::string text = fmt::format("<section id=\"{}\">\n<h2>{}</h2>\n", anchor_of(*head_.spec),
                                   html_text(head_.title));
    for (const std::string& paragraph : head_.paragraphs)
      text += "<p>" + html_text(paragraph) + "</p>\n";
    text += fmt::format(
        R"(<div class="tools"><input class="filter" type="search" placeholder="{0}" aria-label="{0}">)"
        R"(<span class="count"></span></div>)"
        "\n",
        say(head_.language, {"Filter this table", "筛选本表"}));
    text += maps();
    text += R"(<div class="scroll"><table><thead><tr>)";
    for (const Column& column : head_.columns) {
      text += fmt::format(R"(<th scope="col"{}><button type="button">{}</button></th>)",
                          column.is_numeric ? R"( class="n")" : "", html_text(column.heading));
    }
    file_.write(text + "</tr></thead><tbody>\n");
  }

  void encode(std::string& out, std::size_t column, const Cell& cell) const override {
    out += column == 0 ? "<tr><td" : "<td";
    if (head_.columns[column].is_numeric) {
      out += R"( class="n")";
      if (cell.kind != Cell::Kind::number || cell.notes.any())
        out += fmt::format(R"( data-sort="{}")", sort_text(cell));
    } else if (cell.kind == Cell::Kind::list) {
      out += R"( class="list")";
    }
    std::vector<std::string> aliases;
    gather_aliases(cell, aliases);
    if (!aliases.empty()) out += fmt::format(R"( data-also="{}")", html_text(join(aliases, " ")));
    if (!cell.picture_key.empty())
      out += fmt::format(R"( data-{}="{}")", column == 0 ? "map" : "spots", cell.picture_key);
    out += '>';
    out += marked_up(head_, cell, [](const Cell& part) { return html_text(part.text); });
    out += column + 1 == head_.columns.size() ? "</td></tr>\n" : "</td>";
  }

  void write(const EncodedRows& rows) override {
    used_ |= rows.notes;
    file_.write(rows.text);
  }

  void finish() override {
    std::string text = fmt::format(
        "</tbody></table></div>\n<button type=\"button\" class=\"more\" hidden>{}</button>\n",
        say(head_.language, {"Show more", "显示更多"}));
    for (const auto& [mark, sentence] : footnotes_of(head_, used_)) {
      text += fmt::format("<p class=\"note\"><sup>{}</sup> {}</p>\n", mark, html_text(sentence));
    }
    for (const std::string& remark : head_.remarks)
      text += "<p class=\"note\">" + html_text(remark) + "</p>\n";
    file_.write(text + "<p class=\"note\">" + html_text(head_.versions) + "</p>\n</section>\n");
  }

 private:
  std::string maps() const {
    if (head_.figures.empty()) return "";
    std::string text =
        "<p class=\"note\">" +
        say(head_.language,
            {"Arrows are the drop spots of the rows that match. Choose a map for its rows, or a "
             "row for "
             "its spots. Black: pit. Grey: solid. Lighter tiles take operators.",
             "箭头为当前匹配各行的可坠落站位。点击地图只看该关卡，点击某行只看该行的站位。"
             "黑色为坑，灰色为墙体，较浅的地块可部署干员。"}) +
        "</p>\n<div class=\"maps\">\n";
    for (const StageFigure& figure : head_.figures) {
      text +=
          fmt::format(R"(<figure data-map="{}" tabindex="0"><figcaption>{}</figcaption>{}</figure>)"
                      "\n",
                      figure.key, html_text(figure.label), drop_spots_svg(figure));
    }
    return text + "</div>\n";
  }

  OutputFile& file_;
  TableHead head_;
  Notes used_;
};

}  // namespace

Website::Website(Outputs& outputs, const Plan& plan, const std::vector<const TableSpec*>& tables)
    : file_(outputs.create(site_name)), language_(plan.language) {
  std::string links;
  bool is_only_atlas = true;  // whose maps are its pictures
  for (const TableSpec* table : tables) {
    is_only_atlas = is_only_atlas && table->kind == TableKind::pit_atlas;
    links += fmt::format("<a href=\"#{}\">{}</a>\n", anchor_of(*table),
                         html_text(table->title_in(language_)));
  }
  file_.write(fmt::format(
      R"(<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{style}</style>
<script>
{script}</script>
</head>
<body>
<header>
<h1>{title}</h1>
<input id="search" type="search" placeholder="{search}" aria-label="{search}">
</header>
<main>
<nav>
{links}</nav>
<p id="nothing" hidden>{nothing}</p>
<div id="charts">
{charts}</div>
)",
      fmt::arg("language", Phrase{"en", "zh-Hans"}.in(language_)),
      fmt::arg("title", html_text(plan.title.empty() ? say(language_, {"Arknights shift tables",
                                                                       "明日方舟推拉位移表"})
                                                     : plan.title.in(language_))),
      fmt::arg("style", asset("site.css")), fmt::arg("script", asset("site.js")),
      fmt::arg("search",
               say(language_, {"Search an operator or enemy", "搜索干员或敌人（中英文均可）"})),
      fmt::arg("links", links),
      fmt::arg("nothing", say(language_, {"Nothing matches.", "没有匹配的结果。"})),
      fmt::arg("charts", is_only_atlas ? ""
                                       : push_chart(plan.rules, language_) +
                                             pull_chart(plan.rules, language_))));
}

std::unique_ptr<TableWriter> Website::add_table() { return std::make_unique<Section>(file_); }

void Website::close() {
  file_.write("</main>\n<footer>" +
              say(language_,
                  {"Simulated by arkshift {}. Arknights and its data belong to Hypergryph.",
                   "由 arkshift {} 模拟生成。《明日方舟》及其数据归鹰角网络所有。"},
                  program_version()) +
              "</footer>\n</body>\n</html>\n");
  file_.close();
}

}  // namespace arkshift

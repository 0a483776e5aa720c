#include "site/tables_page.hpp"

#include <fmt/format.h>

#include "site/charts.hpp"
#include "site/search_terms.hpp"
#include "text/escaping.hpp"

namespace arkshift {

Name title_of_tables(const Plan& plan) {
  return plan.title.empty() ? name_from("site.title"_phrase) : plan.title;
}

TablesPage::TablesPage(OutputFile file, const Plan& plan,
                       const std::vector<const TableSpec*>& tables, const std::vector<Link>& links)
    : file_(std::move(file)),
      frame_{plan.language,
             title_of_tables(plan).in(plan.language),
             {"base.css", "tables.css", "figures.css"},
             "tables"},
      plan_(plan),
      facts_(plan) {
  const Language language = plan.language;
  std::string contents;
  bool is_only_atlas = true;  // whose maps are its pictures
  for (const TableSpec* table : tables) {
    is_only_atlas = is_only_atlas && table->kind->on_site == TableKind::OnSite::table_with_maps;
    contents += fmt::format("<a href=\"#{}\">{}</a>\n", anchor_of(*table, plan),
                            html_text(table->title_in(language)));
  }
  file_.write(document_start(frame_));
  file_.write(fmt::format(
      R"(<header>
<h1>{title}</h1>
<input id="search" type="search" autocomplete="off" placeholder="{example}" aria-label="{search}">
<div class="see-also">{links}</div>
</header>
<main>
<nav>
{contents}</nav>
<div id="focus" role="status" hidden></div>
<p id="nothing" role="status" hidden>{nothing}</p>
<div id="charts">
{charts}</div>
)",
      fmt::arg("title", html_text(frame_.title)),
      fmt::arg("example", say(language, "site.search_example"_phrase)),
      fmt::arg("search", say(language, "site.search"_phrase)),
      fmt::arg("links", links_to(links, language)), fmt::arg("contents", contents),
      fmt::arg("nothing", say(language, "site.nothing_matches"_phrase)),
      fmt::arg("charts", is_only_atlas ? ""
                                       : push_chart(plan.rules, language) +
                                             pull_chart(plan.rules, language))));
}

void TablesPage::close() {
  file_.write("</main>\n<div id=\"tip\" role=\"status\" hidden></div>\n" +
              words_element({&frame_.language, 1},
                            {"site.", "notes.", "words.stand_in", "words.list_separator"}) +
              search_terms_elements() + document_end(frame_));
  file_.close();
}

}  // namespace arkshift

#include <fmt/format.h>

#include <algorithm>

#include "formats/text_table.hpp"
#include "tables/markup.hpp"
#include "text/escaping.hpp"
#include "text/text.hpp"
#include "wiki/wiki_section.hpp"
#include "wiki/wikitext.hpp"

namespace arkshift {
namespace {

class WikitextTable : public TextTable {
 public:
  explicit WikitextTable(Outputs& outputs) : TextTable(outputs, {"wiki", Audience::readable, ""}) {}

  void encode(std::string& out, std::size_t column, const Cell& cell) const override {
    append_wiki_cell(out, head(), column, cell);
  }

  bool takes_sections() const override { return true; }

 private:
  void prepare() override {
    if (head().has_sections) return;
    for (std::size_t column = 0; column < head().columns.size(); ++column) {
      const Field* field = head().columns[column].field;
      if (field == &field_named("stage") || field == &field_named("stage_id"))
        stage_column_ = column;
    }
  }

  std::string header(const std::string& title) const override {
    std::string text;
    for (const std::string& paragraph : head().paragraphs)
      text += wiki_paragraph(paragraph) + "\n\n";
    const std::string versions = "<br /><small>" + wiki_text(head().versions) + "</small>";
    if (!head().has_sections) return text + wiki_table_start(head(), wiki_text(title) + versions);
    // At the end, the whole table's remarks would pass for the last section's.
    return fmt::format("<b>{}</b>{}\n\n{}{}\n", wiki_text(title), versions, text,
                       wiki_notes(head(), {}));
  }

  std::string footer(Notes used) const override {
    return head().has_sections ? "" : "|}\n" + wiki_notes(head(), used);
  }

  std::string section_text(const TableSection& section) const override {
    return fmt::format("== {} ==\n{}\n", wiki_text(section.heading), wiki_section(head(), section));
  }

  // A bar in a cell's own text is always escaped.
  std::string_view stage_in(std::string_view row) const override {
    if (!stage_column_) return {};
    for (std::size_t column = 0; column < *stage_column_; ++column)
      row.remove_prefix(row.find("||") + 2);
    return row.substr(0, std::min(row.find("||"), row.find("<sup>")));
  }

  std::string links_to_parts(std::size_t first, std::size_t last, std::size_t own) const override {
    std::vector<std::string> links;
    for (std::size_t part = first; part <= last; ++part) {
      links.push_back(part == own ? fmt::format("<b>{}</b>", part)
                                  : fmt::format("[[:{}|{}]]", wiki_text(page_of_part(part)), part));
    }
    return "\n" + say(head().language, "formats.parts"_phrase, join(links, " · ")) + "\n";
  }

  std::optional<std::size_t> stage_column_;
};

}  // namespace

std::unique_ptr<TextTable> make_wikitext_table(Outputs& outputs) {
  return std::make_unique<WikitextTable>(outputs);
}

}  // namespace arkshift

#include "wiki/wikitext.hpp"

#include <fmt/format.h>

#include <utility>

#include "read/output_names.hpp"
#include "tables/markup.hpp"
#include "text/escaping.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

/// A colon is ruled out because what stands before it may be a namespace or another wiki.
bool can_be_linked(std::string_view name) {
  return name.find_first_of("%&:/") == name.npos && !contains("._", name.substr(0, 1)) &&
         trim(name) == name && !contains(name, "''") && !contains(name, "~~") &&
         !contains(name, "__") && !contains(name, "!!") && !wiki_title_fault(name);
}

const std::string& pattern_for(const Cell& cell, const WikiSettings& wiki) {
  if (cell.page == Cell::Page::of_operator) return wiki.operator_page;
  if (cell.page == Cell::Page::of_stage) return wiki.stage_page;
  return wiki.namesakes.contains(cell.name->id) ? wiki.namesake_page : wiki.enemy_page;
}

/// `label` is the cell's text, escaped.
std::string text_or_link(const TableHead& head, const Cell& cell, const std::string& label) {
  if (!cell.address.empty()) return fmt::format("[{} {}]", cell.address, label);
  if (!head.spec->links || cell.page == Cell::Page::none) return label;
  const std::string& name = cell.name->in(head.language);
  if (!can_be_linked(name)) return label;
  const std::string page = WikiSettings::title_by(pattern_for(cell, *head.spec->wiki), name);
  if (page == label) return fmt::format("[[{}]]", page);
  // Without a colon first, a link to a category would file the page there.
  return fmt::format("[[{}{}|{}]]", contains(page, ":") ? ":" : "", page, label);
}

}  // namespace

std::string wiki_cell(const TableHead& head, const Cell& cell) {
  return marked_up(
      head, cell, [&](const Cell& part) { return text_or_link(head, part, wiki_text(part.text)); });
}

std::string wiki_line(const TableHead& head, const Cell& cell) {
  bool is_first = true;
  return marked_up(head, cell, [&](const Cell& part) {
    return text_or_link(head, part,
                        (std::exchange(is_first, false) ? wiki_paragraph : wiki_text)(part.text));
  });
}

std::string wiki_table_start(const TableHead& head, const std::string& caption) {
  std::string text = "{| class=\"wikitable sortable\"\n";
  if (!caption.empty()) text += "|+ " + caption + "\n";
  text += "|-\n";
  // The sorter otherwise guesses a column's type from its first five cells.
  for (const Column& column : head.columns) {
    text += fmt::format("! scope=\"col\" data-sort-type=\"{}\" | {}\n",
                        column.is_numeric ? "number" : "text", wiki_text(column.heading));
  }
  return text;
}

// Always a space after the bar: "|-" and "|+" would start a row or a caption.
void append_wiki_cell(std::string& out, const TableHead& head, std::size_t column,
                      const Cell& cell) {
  out += column == 0 ? "|-\n| " : " || ";
  if (head.columns[column].is_numeric)
    out += fmt::format("data-sort-value=\"{}\" | ", sort_text(cell));
  out += wiki_cell(head, cell);
  if (column + 1 == head.columns.size()) out += '\n';
}

std::string wiki_notes(const TableHead& head, Notes used) {
  std::string text;
  for (const auto& [mark, sentence] : footnotes_of(head, used))
    text += fmt::format("\n<sup>{}</sup> {}\n", mark, wiki_text(sentence));
  for (const std::string& remark : head.remarks) text += "\n" + wiki_paragraph(remark) + "\n";
  return text;
}

}  // namespace arkshift

#include "wiki/wikitext.hpp"

#include <fmt/format.h>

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

std::string text_or_link(const TableHead& head, const Cell& cell) {
  std::string label = wiki_text(cell.text);
  if (!head.spec->links || !cell.has_page) return label;
  const std::string& page = cell.name->in(head.language);
  if (!can_be_linked(page)) return label;
  return page == label ? fmt::format("[[{}]]", page) : fmt::format("[[{}|{}]]", page, label);
}

}  // namespace

std::string wiki_cell(const TableHead& head, const Cell& cell) {
  return marked_up(head, cell, [&](const Cell& part) { return text_or_link(head, part); });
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
  // What templates include counts against a limit, so sections leave out what goes without saying.
  const bool is_bare_number = cell.kind == Cell::Kind::number && !cell.notes.any();
  if (head.columns[column].is_numeric && !(head.has_sections && is_bare_number))
    out += fmt::format("data-sort-value=\"{}\" | ", sort_text(cell));
  out += wiki_cell(head, cell);
  if (column + 1 == head.columns.size()) out += '\n';
}

std::string wiki_paragraphs(const TableHead& head, const TableSection& section) {
  std::string text;
  for (const Paragraph& paragraph : section.paragraphs)
    text += lead_of(paragraph, wiki_paragraph) + wiki_cell(head, paragraph.tail) + "\n\n";
  return text;
}

std::string wiki_rows(const TableHead& head, const TableSection& section,
                      const std::string& caption) {
  if (section.rows.empty()) return "";
  std::string text = wiki_table_start(head, caption);
  for (const std::vector<Cell>& row : section.rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      append_wiki_cell(text, head, column, row[column]);
  }
  return text + "|}\n";
}

std::string wiki_notes(const TableHead& head, Notes used) {
  std::string text;
  for (const auto& [mark, sentence] : footnotes_of(head, used))
    text += fmt::format("\n<sup>{}</sup> {}\n", mark, wiki_text(sentence));
  for (const std::string& remark : head.remarks) text += "\n" + wiki_paragraph(remark) + "\n";
  return text;
}

}  // namespace arkshift

#include "tables/section.hpp"

#include <utility>

namespace arkshift {
namespace {

Notes notes_among(const std::vector<Cell>& cells) {
  Notes all;
  for (const Cell& cell : cells) all |= cell.notes | notes_among(cell.items);
  return all;
}

}  // namespace

Notes Passage::notes() const {
  Notes all = notes_among(paragraphs) | notes_among(lines);
  for (const std::vector<Cell>& row : rows) all |= notes_among(row);
  return all;
}

void TableSection::add(Passage passage) {
  std::erase_if(passage.paragraphs, [](const Cell& cell) { return cell.text.empty(); });
  if (!passage.empty()) passages.push_back(std::move(passage));
}

Notes TableSection::notes() const {
  Notes all;
  for (const Passage& passage : passages) all |= passage.notes();
  return all;
}

std::string SectionMarkup::body_of(const TableHead& table, const TableSection& section) const {
  TableHead head;
  head.spec = table.spec;
  head.language = table.language;
  head.possible_notes = section.notes();
  Notes& open_notes = head.leading_notes;
  for (const Passage& each : section.passages)
    open_notes |= each.is_collapsed ? Notes{} : each.notes();
  std::string text;
  for (const Passage& each : section.passages) {
    head.columns = each.columns;
    if (!each.is_collapsed) text += passage(head, each);
  }
  text += footnotes(head, open_notes);
  for (const Passage& each : section.passages) {
    if (!each.is_collapsed) continue;
    head.columns = each.columns;
    text += collapsed(each.caption,
                      passage(head, each) + footnotes(head, each.notes().without(open_notes)));
  }
  return text;
}

}  // namespace arkshift

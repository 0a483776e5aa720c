#include "tables/markup.hpp"

#include "text/number_text.hpp"

namespace arkshift {

std::vector<std::pair<std::string, std::string>> footnotes_of(const TableHead& head, Notes used) {
  std::vector<std::pair<std::string, std::string>> footnotes;
  for (const Note note : used.list())
    footnotes.emplace_back(head.marks_of({note}), footnote_for(note, head.language));
  return footnotes;
}

std::string sort_text(const Cell& cell) {
  constexpr double below_all_numbers = -1e9;
  return cell.kind == Cell::Kind::number ? cell.text
                                         : plain_text(cell.sort_number.value_or(below_all_numbers));
}

}  // namespace arkshift

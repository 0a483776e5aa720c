#pragma once

#include <algorithm>
#include <string>

#include "tables/table_writer.hpp"

// What Markdown, wikitext and HTML do alike.
namespace arkshift {

/// A cell with its footnote marks. `render` writes one text, which may be an item of a list.
template <class Render>
std::string marked_up(const TableHead& head, const Cell& cell, Render render) {
  std::string text;
  Notes notes = cell.notes;
  for (const Cell& item : cell.items) {
    if (cell.kind == Cell::Kind::list && &item != cell.items.data())
      text += list_separator.in(head.language);
    if (cell.kind == Cell::Kind::sentence && item.items.empty() && item.name == nullptr) {
      // `render` would keep the spaces between the parts as entities.
      Cell bare = item;
      const std::size_t start = std::min(bare.text.find_first_not_of(' '), bare.text.size());
      bare.text.erase(bare.text.find_last_not_of(' ') + 1).erase(0, start);
      text.append(start, ' ').append(marked_up(head, bare, render));
      text.append(item.text.size() - start - bare.text.size(), ' ');
    } else {
      text += marked_up(head, item, render);
    }
    notes = notes.without(item.notes);
  }
  if (cell.items.empty()) text = render(cell);
  if (cell.is_strong) text = "<b>" + text + "</b>";
  return notes.any() ? text + "<sup>" + head.marks_of(notes) + "</sup>" : text;
}

/// Each used note as its mark and its sentence.
std::vector<std::pair<std::string, std::string>> footnotes_of(const TableHead& head, Notes used);

/// What a cell of a numeric column sorts as. Blanks and unknown words go below every number.
std::string sort_text(const Cell& cell);

}  // namespace arkshift

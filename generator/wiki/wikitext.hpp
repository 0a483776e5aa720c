#pragma once

#include "tables/table_writer.hpp"

// The pieces of wikitext that tables and templates share.
namespace arkshift {

/// With its links and footnote marks.
std::string wiki_cell(const TableHead& head, const Cell& cell);

/// The same at the start of a line, where more characters have a meaning.
std::string wiki_line(const TableHead& head, const Cell& cell);

/// The start of a sortable table, up to its first row. `caption` is wikitext, and may be empty.
std::string wiki_table_start(const TableHead& head, const std::string& caption);
void append_wiki_cell(std::string& out, const TableHead& head, std::size_t column,
                      const Cell& cell);

/// The footnotes for `used`, then the remarks.
std::string wiki_notes(const TableHead& head, Notes used);

}  // namespace arkshift

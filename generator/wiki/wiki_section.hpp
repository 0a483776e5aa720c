#pragma once

#include <string>

#include "tables/section.hpp"

namespace arkshift {

/// A section as wikitext, without its heading and its map.
std::string wiki_section(const TableHead& table, TableSection section);

/// `text` is wikitext, which shows once the reader opens it.
std::string wiki_collapsed(const std::string& caption, const std::string& text);

}  // namespace arkshift

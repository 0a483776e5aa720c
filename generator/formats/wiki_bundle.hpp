#pragma once

#include "formats/text_table.hpp"

namespace arkshift {

inline constexpr const char* wiki_bundle_name = "wiki-pages.txt";

/// Joins finished pages into one file for pywikibot's `pagefromfile`.
void write_wiki_bundle(const std::vector<WikiPage>& pages, Outputs& outputs);

}  // namespace arkshift

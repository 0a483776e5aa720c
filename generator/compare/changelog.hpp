#pragma once

#include "compare/changes.hpp"
#include "wiki/page_changes.hpp"

namespace arkshift {

/// A short Markdown changelog. It stays under 1 MiB, the most that a CI summary takes.
std::string changelog_text(std::vector<Change> changes);

/// The part that follows it for `diff --pages`. It names every page to delete.
std::string page_list_text(const PageChanges& pages);

}  // namespace arkshift

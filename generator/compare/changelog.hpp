#pragma once

#include <span>
#include <string>
#include <vector>

#include "compare/changes.hpp"

namespace arkshift {

/// A CI summary takes 1 MiB.
inline constexpr std::size_t most_changelog_bytes = 900'000;

/// A short Markdown changelog: a count, then each kind of change by table.
std::string changelog_text(std::vector<Change> changes, Language language);

// Its parts.

/// "2 changed, 1 added".
std::string count_by_kind(std::span<const Change> changes, Language language);

/// A change in Markdown, on one line.
std::string change_text(const Change& change, Language language);

/// A list of at most `most` items of Markdown, and a count of the rest of `total`.
std::string bullet_list(const std::vector<std::string>& items, std::size_t most, std::size_t total,
                        Language language);

}  // namespace arkshift

#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "tables/table_writer.hpp"

// Running text whose names keep their links and footnotes.

namespace arkshift {

/// The phrase with each {} filled by a part. It takes up to eight.
Cell sentence_of(Language language, Phrase phrase, const std::vector<Cell>& parts);

inline Cell as_cell(Cell cell) { return cell; }
inline Cell as_cell(std::string text) { return Cell::of_text(std::move(text)); }
inline Cell as_cell(std::integral auto number) { return Cell::of_text(std::to_string(number)); }

/// As say(), for parts that may be cells.
template <class... Parts>
Cell sentence(Language language, Phrase phrase, const Parts&... parts) {
  return sentence_of(language, phrase, {as_cell(parts)...});
}

/// The parts that are not empty, one after another.
Cell joined(std::vector<Cell> parts, std::string_view separator = "");

/// A name that a wiki may link.
Cell page_cell(const Name& name, Cell::Page page, Language language);

/// Whether the server of the readers' language lacks it, for all that its row says.
bool is_unreleased(const Entry& entry, Language language);

/// A summon's name links to its summoner.
Cell owner_cell(const Skill& skill, Language language);

/// "Shaw S1", "Gladiia S3 (net)". It says so if the skill is_unreleased().
Cell skill_cell(const Skill& skill, Language language);

}  // namespace arkshift

#include "tables/sentence.hpp"

#include <algorithm>
#include <utility>

#include "tables/presenter.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {

Cell sentence_of(Language language, Phrase phrase, const std::vector<Cell>& parts) {
  // Each part is first a control character, which no phrase has, so that fmt can place it.
  constexpr std::string_view stand_ins = "\1\2\3\4\5\6\7\10";
  const std::string frame = say(language, phrase, '\1', '\2', '\3', '\4', '\5', '\6', '\7', '\10');
  std::vector<Cell> pieces;
  for (std::size_t start = 0;;) {
    const std::size_t end = frame.find_first_of(stand_ins, start);
    pieces.push_back(Cell::of_text(frame.substr(start, end - start)));
    if (end == frame.npos) return joined(std::move(pieces));
    pieces.push_back(parts.at(stand_ins.find(frame[end])));
    start = end + 1;
  }
}

Cell joined(std::vector<Cell> parts, std::string_view separator) {
  Cell whole;
  for (Cell& part : parts) {
    if (part.text.empty()) continue;
    if (!whole.items.empty() && !separator.empty())
      whole.items.push_back(Cell::of_text(std::string(separator)));
    whole.items.push_back(std::move(part));
    whole.kind = Cell::Kind::sentence;
  }
  for (const Cell& item : whole.items) whole.text += item.text;
  return whole;
}

Cell page_cell(const Name& name, Cell::Page page, Language language) {
  Cell cell = Cell::of_text(name.in(language));
  cell.name = &name;
  if (cell.text != name.id) cell.page = page;
  return cell;
}

bool is_unreleased(const Entry& entry, Language language) {
  return !is_on_server(entry.servers, language);
}

Cell owner_cell(const Skill& skill, Language language) {
  Cell cell = page_cell(skill.summoner.empty() ? skill.owner : skill.summoner,
                        Cell::Page::of_operator, language);
  cell.text = skill.owner.in(language);
  return cell;
}

Cell skill_cell(const Skill& skill, Language language) {
  Cell cell = owner_cell(skill, language);
  if (skill.slot) cell = sentence(language, "names.in_slot"_phrase, cell, *skill.slot);
  const Cell details = joined(
      {as_cell(skill.slot ? "" : skill.name.in(language)),
       as_cell(part_label(skill.part, language)),
       as_cell(is_unreleased(skill, language) ? say(language, "names.unreleased"_phrase) : "")},
      list_separator.in(language));
  if (details.text.empty()) return cell;
  return joined({cell, sentence(language, "words.bracket"_phrase, details)});
}

}  // namespace arkshift

#include "site/cell_facts.hpp"

#include <fmt/format.h>

#include "query/notes.hpp"
#include "text/escaping.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

struct Aliases {
  std::vector<std::string> names;
  std::vector<std::string> ids;

  void gather(const Cell& cell) {
    for (const Cell& item : cell.items) gather(item);
    if (cell.name == nullptr) return;
    for (std::string& spelling : cell.name->spellings()) {
      if (spelling != cell.text) (spelling == cell.name->id ? ids : names).push_back(spelling);
    }
  }
};

std::string list_attribute(std::string_view name, const std::vector<std::string>& texts) {
  if (texts.empty()) return "";
  std::vector<std::string> escaped;
  escaped.reserve(texts.size());
  for (const std::string& text : texts) escaped.push_back(html_text(text));
  return fmt::format(R"( data-{}="{}")", name, join(escaped, "&#10;"));
}

std::string enemy_attributes(const Enemy& enemy, std::optional<std::size_t> kind) {
  std::string text = fmt::format(R"( data-weight="{}")", enemy.weight.value);
  if (!kind) return text;
  text += fmt::format(R"( data-kind="{}" data-enemy="{}{}")", *kind, html_text(enemy.name.key()),
                      enemy.level == 0 ? "" : fmt::format(".{}", enemy.level));
  const Notes notes = enemy.caveat | (enemy.assumed & Notes{Note::weight, Note::body});
  return notes.any() ? text + fmt::format(R"( data-notes="{}")", text_of(notes)) : text;
}

}  // namespace

CellFacts::CellFacts(const Plan& plan, const EnemyAnswers& answers) {
  for (const Skill& skill : plan.skills) {
    attributes_[&skill.owner] = " data-subject";
    attributes_[&skill.name] =
        fmt::format(R"( data-slot="{}" data-action="{}")", skill.slot.value_or(0),
                    static_cast<int>(skill.shift.action));
  }
  for (const Stage& stage : plan.stages) attributes_[&stage.name] = " data-subject";
  for (const Enemy& enemy : plan.enemies)
    attributes_[&enemy.name] = enemy_attributes(enemy, answers.kind_of(enemy));
}

std::string CellFacts::attributes_of(const Cell& cell) const {
  if (cell.name == nullptr && cell.items.empty()) return "";
  Aliases aliases;
  aliases.gather(cell);
  const auto found = attributes_.find(cell.name);
  return list_attribute("also", aliases.names) + list_attribute("id", aliases.ids) +
         (found == attributes_.end() ? "" : found->second);
}

}  // namespace arkshift

#include "wiki/enemy_sections.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "query/notes.hpp"
#include "text/text.hpp"
#include "text/vocabulary.hpp"
#include "wiki/shift_results.hpp"

namespace arkshift {
namespace {

/// Equal for enemies that every skill treats alike. No other enemy or skill level changes it.
std::string kind_of(const Enemy& enemy, const std::set<std::string>& bonus_tags) {
  std::string kind = fmt::format("{} {}{}", word_for(body_words, enemy.body).name,
                                 enemy.weight.value, enemy.flying ? " flying" : "");
  for (const std::string& tag : bonus_tags) kind += enemy.has_tag(tag) ? " +" + tag : "";
  return kind;
}

TableSection portrait_of(const Enemy& enemy, Language language) {
  constexpr auto bodies = std::to_array<Phrase>(
      {"templates.movable"_phrase, "templates.static"_phrase, "templates.immune"_phrase});
  std::string name = enemy.name.in(language);
  if (enemy.level != 0) name = say(language, "templates.at_enemy_level"_phrase, name, enemy.level);
  std::string text =
      say(language, bodies[static_cast<std::size_t>(enemy.body)], name, enemy.weight.value);
  if (enemy.flying) text += say(language, "templates.flies"_phrase);
  TableSection section;
  section.subject = &enemy.name;
  section.paragraphs.push_back({text});
  // In words, since marks would clash with those of the shared tables.
  for (const Note note : (enemy.caveat | enemy.assumed.without({Note::rank, Note::hidden})).list())
    section.paragraphs.push_back({std::string(footnote_for(note, language))});
  return section;
}

class EnemySections {
 public:
  EnemySections(const TableSpec& spec, const Selection& selection, const ShiftResults& results)
      : spec_(spec),
        results_(results),
        skills_(skills_in_reading_order(selection)),
        language_(selection.plan->language),
        presenter_(selection, {&field_named("operator")}, Audience::readable) {}

  TableSection moves(const Enemy& enemy, Action action) const {
    const bool is_push = action == Action::push;
    TableSection section;
    section.heading =
        say(language_, is_push ? "templates.pushes"_phrase : "templates.pulls"_phrase);
    section.columns = {presenter_.column(field_named("operator")),
                       presenter_.column(field_named("skill")),
                       {say(language_, "templates.from_level"_phrase), true},
                       {say(language_, "templates.by_level"_phrase)}};
    if (!is_push)
      section.columns.push_back({say(language_, "templates.arrives_from"_phrase), true});
    bool has_weak_skill = false;
    for (const SkillLevels& levels : skills_) {
      if (levels.back()->shift.action != action) continue;
      std::vector<Cell> plain;
      for (const ShiftResults::Variant variant : results_.variants()) {
        std::vector<Cell> row = figures(levels, enemy, variant);
        if (variant == results_.variants().front()) {
          plain = row;
          has_weak_skill = has_weak_skill || row.empty();
        } else if (read_alike(row, plain)) {
          continue;
        }
        if (!row.empty()) section.rows.push_back(labelled(std::move(row), levels, variant));
      }
    }
    if (section.rows.empty()) {
      section.paragraphs.push_back(
          {say(language_, is_push ? "templates.no_push"_phrase : "templates.no_pull"_phrase)});
    } else if (has_weak_skill) {
      section.remarks.push_back(say(language_, "templates.others_too_weak"_phrase));
    }
    return section;
  }

 private:
  /// The cells after the skill's name. None if it never moves the enemy.
  std::vector<Cell> figures(const SkillLevels& levels, const Enemy& enemy,
                            ShiftResults::Variant variant) const {
    const Skill* first_to_arrive = nullptr;
    const std::vector<LevelRun> runs = level_runs(levels, [&](const Skill& skill) {
      const Case row = results_.find(skill, enemy, variant);
      const Outcome outcome = row.answer != nullptr ? row.answer->result.outcome : Outcome::immune;
      if (outcome != Outcome::moved && outcome != Outcome::arrived) return std::vector<Cell>();
      if (outcome == Outcome::arrived && first_to_arrive == nullptr) first_to_arrive = &skill;
      Cell cell = presenter_.cell(field_named("summary").get(row), spec_.decimals);
      cell.notes = row.answer->notes.without(enemy_notes);
      return std::vector{cell};
    });
    if (runs.empty()) return {};
    Cell steps;
    for (const LevelRun& run : runs) {
      const std::string label = run.label(presenter_).text;
      const Cell& result = run.cells.front();
      if (&run != runs.data()) steps.text += say(language_, "words.group_separator"_phrase);
      steps.text +=
          label.empty() ? result.text : say(language_, "templates.step"_phrase, label, result.text);
      steps.notes |= result.notes;
    }
    std::vector<Cell> cells{threshold(*runs.front().first, levels), steps};
    if (levels.back()->shift.action == Action::pull) {
      cells.push_back(first_to_arrive != nullptr ? threshold(*first_to_arrive, levels) : never());
    }
    return cells;
  }

  Cell threshold(const Skill& skill, const SkillLevels& levels) const {
    if (!skill.level) return Cell::of_text(say(language_, "cells.yes"_phrase));
    return presenter_.lowest_level(*skill.level, &skill == levels.front() && skill.level->rank > 1);
  }

  Cell never() const {
    Cell cell = Cell::of_text(say(language_, "templates.never"_phrase));
    cell.sort_number = SkillLevel::highest + 1;
    return cell;
  }

  std::vector<Cell> labelled(std::vector<Cell> row, const SkillLevels& levels,
                             ShiftResults::Variant variant) const {
    Cell skill = skill_label(*levels.back(), presenter_, language_);
    const Cell label = results_.label(variant, presenter_);
    if (!label.text.empty())
      skill.text = say(language_, "templates.with_variant"_phrase, skill.text, label.text);
    skill.notes = std::exchange(row[1].notes, {});
    row.insert(row.begin(), {presenter_.cell(value_of(levels.back()->owner)), skill});
    return row;
  }

  const TableSpec& spec_;
  const ShiftResults& results_;
  std::vector<SkillLevels> skills_;
  Language language_;
  Presenter presenter_;
};

}  // namespace

std::size_t write_enemy_sections(const TableSpec& spec, const CaseSpace& all,
                                 const TableWriters& writers, Workers& workers) {
  TableWriter& writer = *writers.front();
  const Selection& selection = all.selection();
  std::set<std::string> bonus_tags;
  for (const Skill* skill : selection.skills) bonus_tags.insert(skill->bonus_tag);
  std::vector<const Enemy*> enemies = selection.enemies;
  std::erase_if(enemies, [](const Enemy* enemy) { return enemy->is_stage_only; });
  std::stable_sort(enemies.begin(), enemies.end(),
                   [](const Enemy* a, const Enemy* b) { return a->level < b->level; });

  Selection one_of_each = selection;
  std::set<std::string> kinds;
  std::erase_if(one_of_each.enemies, [&](const Enemy* enemy) {
    return enemy->is_stage_only || !kinds.insert(kind_of(*enemy, bonus_tags)).second;
  });
  CaseBudget counted_with_the_table(*selection.plan);
  const CaseSpace space(one_of_each, counted_with_the_table);
  const ShiftResults results(space, workers);
  const EnemySections sections(spec, selection, results);

  TableHead head = results.head(spec);
  head.paragraphs.push_back(say(head.language, "templates.about_enemies"_phrase));
  writer.begin(std::move(head));
  std::size_t rows = 0;
  for (const Enemy* enemy : one_of_each.enemies) {
    for (const Action action : {Action::push, Action::pull}) {
      TableSection section = sections.moves(*enemy, action);
      section.shared_as = kind_of(*enemy, bonus_tags);
      rows += section.rows.size();
      writer.write_section(section);
    }
  }
  for (const Enemy* enemy : enemies) {
    TableSection section = portrait_of(*enemy, selection.plan->language);
    if (enemy->body == Body::movable) section.includes = kind_of(*enemy, bonus_tags);
    writer.write_section(section);
  }
  return rows + enemies.size();
}

}  // namespace arkshift

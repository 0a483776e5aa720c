#include "pits/guide_section.hpp"

#include <algorithm>
#include <set>

#include "core/cases/assumptions.hpp"
#include "pits/fall_wording.hpp"
#include "pits/stage_wording.hpp"
#include "tables/known_levels.hpp"
#include "text/text.hpp"

namespace arkshift {

GuideSections::GuideSections(const TableSpec& spec, const Selection& selection)
    : selection_(selection),
      language_(selection.plan->language),
      // A section has few enemies, and tells those apart itself.
      presenter_(selection,
                 {&field_named("operator"), &field_named("enemy_id"), &field_named("enemy_level")},
                 Audience::readable),
      is_lowest_known_(lowest_known_levels(*selection.plan, {&spec.where})) {
  for (const Arena* arena : selection.arenas)
    shows_modifiers_ = shows_modifiers_ || arena->geometry->loadouts.size() > 1;
}

std::string GuideSections::heading_of(const Arena& arena) const {
  std::string heading = presenter_.stage_heading(*arena.stage);
  if (selection_.arenas.front()->geometry != selection_.arenas.back()->geometry)
    heading += say(language_, "words.bracket"_phrase, arena.geometry->name);
  return heading;
}

Cell GuideSections::enemy_cell(const Enemy& enemy, const StageAdvice& guide) const {
  Cell cell = presenter_.cell(value_of(enemy.name));
  const auto is_namesake = [&](const Enemy* other) {
    return other != &enemy && other->name.in(language_) == enemy.name.in(language_);
  };
  if (std::any_of(guide.enemies.begin(), guide.enemies.end(), is_namesake))
    cell.text += say(language_, "words.bracket"_phrase, enemy.name.id);
  return cell;
}

Cell GuideSections::roll_call(const StageAdvice& guide) const {
  const Arena& arena = *guide.arena;
  const auto weight_of = [&](const Enemy* enemy) {
    return enemy->weight + arena.terms_for(*enemy).weight_bonus;
  };
  std::vector<const Enemy*> enemies = guide.enemies;
  std::stable_sort(enemies.begin(), enemies.end(),
                   [&](const Enemy* a, const Enemy* b) { return weight_of(a) < weight_of(b); });
  std::vector<Cell> cells;
  for (const Enemy* enemy : enemies) {
    Cell& cell = cells.emplace_back(enemy_cell(*enemy, guide));
    const int spawns = arena.routes->traffic_of(enemy->name.id).spawns;
    if (spawns > 0) cell.text += fmt::format(" ×{}", spawns);
    cell.text += say(language_, "guide.with_weight"_phrase, weight_of(enemy).value);
    cell.notes = doubts_about(*enemy);
  }
  return joined(
      {as_cell(say(language_, "guide.enemies"_phrase)), presenter_.list(std::move(cells))});
}

std::vector<Cell> GuideSections::cells_of(const Setup& advice, const StageAdvice& guide) const {
  const Skill& skill = *advice.skill;
  std::vector<Cell> cells{presenter_.cell(value_of(skill.owner)),
                          presenter_.cell(value_of(skill.name))};
  if (skill.slot)
    cells.back().text = say(language_, "guide.in_slot"_phrase, *skill.slot, cells.back().text);
  cells.back().notes = advice.notes.without(enemy_notes | ground_notes);
  if (shows_modifiers_) cells.push_back(presenter_.cell(advice.loadout));
  cells.push_back(Cell::of_text(spot_label(skill, advice)));
  cells.back().notes = advice.notes & ground_notes;
  cells.push_back(skill.level
                      ? presenter_.lowest_level(*skill.level,
                                                is_lowest_known_[selection_.plan->index_of(skill)])
                      : Cell());

  std::vector<Cell> enemies;
  for (const auto& [enemy, count] : advice.tally(*guide.arena->routes))
    enemies.emplace_back(enemy_cell(*enemy, guide)).page = Cell::Page::none;  // linked once, above
  cells.push_back(presenter_.list(std::move(enemies)));
  cells.push_back(
      Cell::of_text(how_to_play(*guide.arena, skill, advice, advice.verdict, language_)));
  return cells;
}

void GuideSections::add_rows(const StageAdvice& guide, TableSection& section) const {
  section.passages[0].columns = {presenter_.column(field_named("operator")),
                                 presenter_.column(field_named("skill"))};
  if (shows_modifiers_)
    section.passages[0].columns.push_back(presenter_.column(field_named("modifiers")));
  section.passages[0].columns.insert(section.passages[0].columns.end(),
                                     {{say(language_, "guide.spot"_phrase), false, false},
                                      {say(language_, "guide.level"_phrase), true, false},
                                      {say(language_, "guide.drops"_phrase), false, true},
                                      {say(language_, "guide.timing"_phrase), false, false}});
  std::set<Spot> spots;
  for (const auto& line : guide.lines()) {
    for (const Setup* setup : line) {
      section.passages[0].rows.push_back(cells_of(*setup, guide));
      spots.insert(*setup);
    }
  }
  section.figure.spots.assign(spots.begin(), spots.end());
}

void GuideSections::add_verdicts(const StageAdvice& guide, TableSection& section) const {
  const Arena& arena = *guide.arena;
  std::set<const Enemy*> fallen;
  for (const SkillAdvice& skill : guide.skills) {
    for (const EnemyAdvice& each : skill.enemies) fallen.insert(each.best.enemy);
  }
  std::vector<Cell> safe;
  std::vector<Cell> routeless;
  for (const Enemy* enemy : guide.enemies) {
    if (fallen.contains(enemy)) continue;
    const std::optional<NoFallReason> hindrance = why_no_fall(arena, *enemy);
    Cell& cell = (hindrance == NoFallReason::no_route ? routeless : safe)
                     .emplace_back(enemy_cell(*enemy, guide));
    cell.page = Cell::Page::none;
    if (hindrance && hindrance != NoFallReason::no_route)
      cell.text += say(language_, "words.bracket"_phrase, phrase_for(*hindrance).in(language_));
  }

  const bool knows_all = routeless.empty() && arena.strangers.empty();
  const auto add = [&](Phrase lead, Cell names) {
    if (!names.items.empty())
      section.passages[0].paragraphs.push_back(
          joined({as_cell(say(language_, lead)), std::move(names)}));
  };
  if (guide.enemies.empty() && knows_all)
    section.passages[0].paragraphs.push_back(sentence(language_, "guide.no_enemies"_phrase));
  add(fallen.empty() && knows_all ? "guide.none_falls"_phrase : "guide.never_dropped"_phrase,
      presenter_.list(std::move(safe)));
  add("guide.route_unknown"_phrase, presenter_.list(std::move(routeless)));
  add("guide.weight_unknown"_phrase, strangers_cell(arena, presenter_, language_));

  if (arena.stage->has_devices)
    section.passages[0].paragraphs.push_back(sentence(language_, "falls.unnamed_devices"_phrase));
  std::vector<std::string> tiles;
  for (const Note note : notes_of_effects(arena.terrain->map()).list())
    tiles.push_back(say(language_, word_for(note).label));
  if (!tiles.empty())
    section.passages[0].paragraphs.push_back(sentence(language_, "guide.special_tiles"_phrase,
                                                      join(tiles, list_separator.in(language_))));
}

TableSection GuideSections::section_of(const StageAdvice& guide) const {
  TableSection section;
  section.passages.resize(1);
  section.choices = {""};
  section.heading = heading_of(*guide.arena);
  section.subject = &guide.arena->stage->name;
  section.figure = {
      std::to_string(selection_.plan->index_of(*guide.arena)), section.heading, guide.arena, {}};
  if (!guide.enemies.empty()) section.passages[0].paragraphs.push_back(roll_call(guide));
  add_verdicts(guide, section);
  add_rows(guide, section);
  return section;
}

}  // namespace arkshift

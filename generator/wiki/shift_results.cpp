#include "wiki/shift_results.hpp"

#include <algorithm>

#include "text/number_text.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

std::string start_distance_in(const Arena& arena) {
  return plain_text(arena.geometry->start_distances[0]);
}

}  // namespace

void check_open_ground(const TableSpec& /*spec*/, const Selection& selection) {
  for (const Arena* arena : selection.arenas) {
    const Geometry& geometry = *arena->geometry;
    const bool is_one_placement = geometry.aim == Geometry::Aim::distance_and_angle &&
                                  geometry.aim_count() * geometry.bonus_count() == 1 &&
                                  geometry.positions.size() * geometry.facings.size() == 1;
    if (is_one_placement && !arena->terrain && geometry.angles[0] == 0 &&
        geometry.force_bonuses[0] == 0 && geometry.weight_bonuses[0] == 0 &&
        geometry.assists.empty() && !geometry.immune_from_frame)
      continue;
    throw Error(selection.plan->place_of(geometry),
                "an operator or enemy template takes only geometries of one `start_distance` and "
                "any `modifiers`; keep this one out of it with `where`");
  }
}

ShiftResults::ShiftResults(const CaseSpace& space, Workers& workers)
    : selection_(space.selection()) {
  for (const Arena* arena : selection_.arenas) {
    for (const Loadout& loadout : arena->geometry->loadouts) variants_.push_back({arena, &loadout});
  }
  sweep(space, all_cases_of(space), Depth::result, workers, *this);
}

void ShiftResults::take(Chunk& chunk, const Visit& visit) {
  const Case& row = visit.row;
  chunk.emplace_back(Key{row.skill, row.enemy, {row.arena, row.answer->placement.loadout}},
                     *row.answer);
}

void ShiftResults::drain(Chunk& chunk) {
  answers_.insert(chunk.begin(), chunk.end());
  chunk.clear();
}

Case ShiftResults::find(const Skill& skill, const Enemy& enemy, Variant variant) const {
  const auto found = answers_.find({&skill, &enemy, variant});
  return {&skill, &enemy, variant.arena, found == answers_.end() ? nullptr : &found->second};
}

Cell ShiftResults::label(Variant variant) const {
  std::vector<Cell> parts;
  for (const Modifier* modifier : variant.loadout->modifiers)
    parts.emplace_back(as_cell(modifier->name.in(language()))).notes = modifier->condition;
  const std::string distance = start_distance_in(*variant.arena);
  if (distance != start_distance_in(*variants_.front().arena))
    parts.push_back(sentence(language(), "shifts.from_distance"_phrase, distance));
  return joined(std::move(parts), list_separator.in(language()));
}

Cell ShiftResults::setting() const {
  return sentence(language(), "shifts.open_ground"_phrase,
                  start_distance_in(*variants_.front().arena));
}

Cell LevelRun::label(const Presenter& presenter) const {
  return first->level && last->level ? presenter.levels({*first->level, *last->level}) : Cell();
}

bool read_alike(const std::vector<Cell>& a, const std::vector<Cell>& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](const Cell& one, const Cell& other) { return one.text == other.text; });
}

std::vector<LevelRun> level_runs(const SkillLevels& levels,
                                 const std::function<std::vector<Cell>(const Skill&)>& cells_of) {
  std::vector<LevelRun> runs;
  for (const Skill* skill : levels) {
    std::vector<Cell> cells = cells_of(*skill);
    if (cells.empty()) continue;
    const auto previous = runs.empty() ? std::nullopt : runs.back().last->level;
    if (!previous || skill->level != SkillLevel{previous->rank + 1} ||
        !read_alike(cells, runs.back().cells)) {
      runs.push_back({skill, skill, std::move(cells)});
      continue;
    }
    runs.back().last = skill;
    for (std::size_t i = 0; i < cells.size(); ++i) runs.back().cells[i].notes |= cells[i].notes;
  }
  return runs;
}

std::vector<SkillLevels> skills_in_reading_order(const Selection& selection) {
  const Language language = selection.plan->language;
  std::map<std::tuple<bool, std::string, std::string, std::optional<int>, std::size_t>, SkillLevels>
      sorted;
  for (const Skill* skill : selection.skills) {
    sorted[{is_unreleased(*skill, language), sort_form(skill->owner.in(language)),
            skill->owner.key(), skill->slot, skill->name.identity}]
        .push_back(skill);
  }
  std::vector<SkillLevels> skills;
  for (auto& [place, levels] : sorted) {
    std::stable_sort(levels.begin(), levels.end(),
                     [](const Skill* a, const Skill* b) { return a->level < b->level; });
    skills.push_back(std::move(levels));
  }
  return skills;
}

std::string skill_title(const Skill& skill, Language language) {
  const bool is_named = !skill.name.common.empty() || !skill.name.translation(language).empty();
  std::string title = is_named || !skill.slot ? skill.name.in(language) : "";
  if (skill.slot) title = trim(say(language, "operators.in_slot"_phrase, *skill.slot, title));
  if (!skill.part.empty())
    title += say(language, "words.bracket"_phrase, part_label(skill.part, language));
  return title;
}

std::string worded_force(int force, Language language) {
  const std::string number = std::to_string(force);
  const std::string_view word = "shifts.force"_phrase.variant_in(language, number);
  return word.empty() ? number : say(language, "shifts.force"_phrase, number, word);
}

}  // namespace arkshift

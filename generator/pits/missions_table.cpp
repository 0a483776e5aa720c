#include "pits/missions_table.hpp"

#include "pits/stage_sweep.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

using Status = MissionAdvice::Status;

/// The name if we have it, else the id.
Cell named(const Name* name, const std::string& id, const FallCells& cells) {
  return cells.cell(name != nullptr ? value_of(*name) : value_of(id));
}

using MissionColumn = FallColumn<MissionRow>;
const std::vector<MissionColumn> mission_columns{
    {"mission_id", {}, [](auto& row, auto&) { return Cell::of_text(row.mission.id); }},
    {"mission", "pit_tables.mission"_phrase,
     [](auto& row, auto& cells) {
       return Cell::of_text(row.mission.name.empty() ? row.mission.id
                                                     : row.mission.name.in(cells.language()));
     }},
    {"stage_id", {}, [](auto& row, auto&) { return Cell::of_text(row.mission.stage_id); }},
    {"stage", "fields.stage"_phrase,
     [](auto& row, auto& cells) {
       return named(row.arena ? &row.arena->stage->name : nullptr, row.mission.stage_id, cells);
     }},
    {"operator_id",
     {},
     [](auto& row, auto&) {
       return Cell::of_text(row.player ? row.player->id : row.mission.operator_id);
     }},
    {"operator", "keys.operator"_phrase,
     [](auto& row, auto& cells) { return named(row.player, row.mission.operator_id, cells); }},
    {"enemy_id", {}, [](auto& row, auto&) { return Cell::of_text(row.mission.enemy_id); }},
    {"enemy", "keys.enemy"_phrase,
     [](auto& row, auto& cells) {
       return named(row.enemy ? &row.enemy->name : nullptr, row.mission.enemy_id, cells);
     }},
    {"falls", "pit_tables.falls"_phrase,
     [](auto& row, auto& cells) { return cells.cell(value_of(row.mission.falls)); }, true},
    {"skill_id"},
    {"skill"},
    {.name = "part", .shown = MissionColumn::Shown::to_scripts},
    {"modifiers"},
    {"skill_level", "pit_tables.level"_phrase,
     [](auto& row, auto& cells) { return cells.level(row.skill); }, true},
    {"position_x", "fields.position_x"_phrase,
     [](auto& row, auto& cells) {
       return row.skill ? cells.cell(Setting{row.drop().position.x}) : Cell();
     },
     true},
    {"position_y", "fields.position_y"_phrase,
     [](auto& row, auto& cells) {
       return row.skill ? cells.cell(Setting{row.drop().position.y}) : Cell();
     },
     true},
    {"facing", "fields.facing"_phrase,
     [](auto& row, auto& cells) {
       return row.skill ? cells.facing(*row.skill, row.drop()) : Cell();
     }},
    {"certainty", "pit_tables.certainty"_phrase,
     [](auto& row, auto& cells) {
       return row.skill ? cells.certainty(row.drop().verdict) : Cell();
     }},
    {"needs", "pit_tables.needs"_phrase,
     [](auto& row, auto& cells) { return row.skill ? cells.needs(row.drop().verdict) : Cell(); }},
    {"dropped", "pit_tables.dropped"_phrase,
     [](auto& row, auto& cells) {
       return row.skill ? cells.cell(value_of(row.drop().dropped)) : Cell();
     },
     true},
    {"how", "pit_tables.how"_phrase,
     [](auto& row, auto& cells) {
       return row.skill ? Cell::of_text(how_to_play(*row.arena, *row.skill, row.drop(),
                                                    row.drop().verdict, cells.language()))
                        : Cell();
     }},
    {"reason", "pit_tables.reason"_phrase,
     [](auto& row, auto& cells) { return Cell::of_text(reason_of(row, cells.language())); }},
    {.name = "assumed", .shown = MissionColumn::Shown::to_scripts},
};

}  // namespace

std::string reason_of(const MissionRow& row, Language language) {
  const MissionAdvice& advice = row.advice;
  const auto best_try = [&] {
    return describe(*advice.skill, language) + " " + spot_label(*advice.skill, row.drop());
  };
  switch (advice.status) {
    case Status::done:
      return "";
    case Status::unknown_stage:
      return say(language, "pit_tables.unknown_stage"_phrase);
    case Status::unknown_enemy:
      return say(language, "pit_tables.unknown_enemy"_phrase);
    case Status::no_skill:
      return say(language, "pit_tables.no_skill"_phrase);
    case Status::by_chance:
      return say(language, "pit_tables.by_chance"_phrase, best_try());
    case Status::too_few:
      return say(language, "pit_tables.too_few"_phrase, row.drop().dropped, best_try());
    case Status::no_fall:
      break;
  }
  return say(language, phrase_for(advice.reason));
}

MissionRow mission_row(const Mission& mission, const Selection& selection,
                       const std::vector<SkillLevels>& skills, CaseBudget& budget) {
  MissionRow row{{}, mission, {}};
  for (const Arena* arena : selection.arenas) {
    if (arena->stage->name.id != mission.stage_id || !arena->has_pit()) continue;
    FallSearch search = search_of(selection, *arena, budget.left());
    MissionAdvice advice = advise_on_mission(search, skills, mission);
    check_frames(search, *selection.plan);
    budget.spend(search.cases(), selection.filter->place);
    if (row.arena != nullptr && advice.status != Status::done) continue;
    row.arena = arena;
    row.advice = std::move(advice);
    if (row.advice.status == Status::done) break;
  }
  row.enemy = row.advice.enemy;
  for (const Skill& skill : selection.plan->skills) {
    if (!mission.operator_id.empty() && skill.owner.id == mission.operator_id)
      row.player = &skill.owner;
  }
  if (row.advice.status != Status::done) return row;
  static_cast<RowSubject&>(row) = {row.arena,          row.advice.skill, row.enemy,
                                   row.advice.loadout, row.drop().notes, doubts_about(*row.enemy)};
  row.player = &row.skill->owner;
  return row;
}

std::size_t write_missions(const TableSpec& spec, const Selection& selection, CaseBudget& budget,
                           const TableWriters& writers, Workers& /*workers*/) {
  TableHead head = head_of_falls(spec, selection);
  head.paragraphs.push_back(say(head.language, "pit_tables.missions_explained"_phrase));
  const FlatTable<MissionRow> flat(spec, selection, mission_columns, head, writers);
  const std::vector<SkillLevels> skills = skills_by_level(selection);
  std::vector<MissionRow> rows;
  for (const Mission& mission : selection.plan->missions)
    rows.push_back(mission_row(mission, selection, skills, budget));
  flat.write(flat.encode(rows));
  return rows.size();
}

}  // namespace arkshift

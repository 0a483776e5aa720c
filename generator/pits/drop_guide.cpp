#include "pits/drop_guide.hpp"

#include "pits/flat_table.hpp"
#include "pits/guide_section.hpp"
#include "pits/stage_sweep.hpp"
#include "tables/captions.hpp"

namespace arkshift {
namespace {

struct GuideRow : RowSubject {
  const EnemyAdvice& advice;

  const Drop& drop() const { return advice.best; }
  const Verdict& verdict() const { return advice.best.verdict; }
};

using GuideColumn = FallColumn<GuideRow>;
const std::vector<GuideColumn> guide_columns{
    {"stage_id"},
    {"stage"},
    {"operator_id"},
    {"operator"},
    {"skill_id"},
    {"skill"},
    {.name = "part", .shown = GuideColumn::Shown::to_scripts},
    {"modifiers"},
    {"enemy_id"},
    {"enemy"},
    {.name = "enemy_level", .shown = GuideColumn::Shown::to_scripts},
    {"weight"},
    {.name = "assumed", .shown = GuideColumn::Shown::to_scripts},
    {"weight_bonus"},
    {"geometry"},
    {"spawns", "pit_tables.spawns"_phrase,
     [](auto& row, auto& cells) {
       return cells.cell(value_of(row.arena->traffic_of(*row.enemy).spawns));
     },
     true},
    {"lowest_level", "atlas.lowest_level"_phrase,
     [](auto& row, auto& cells) { return cells.level(row.skill); }, true},
    {"spots", "pit_tables.spots"_phrase,
     [](auto& row, auto& cells) { return cells.number(row.advice.spots); }, true},
    {"position_x", "fields.position_x"_phrase,
     [](auto& row, auto& cells) { return cells.cell(Setting{row.drop().position.x}); }, true},
    {"position_y", "fields.position_y"_phrase,
     [](auto& row, auto& cells) { return cells.cell(Setting{row.drop().position.y}); }, true},
    {"facing", "fields.facing"_phrase,
     [](auto& row, auto& cells) { return cells.facing(*row.skill, row.drop()); }},
    {"points", "pit_tables.points"_phrase,
     [](auto& row, auto& cells) { return cells.number(row.drop().points); }, true},
    {"points_in_range", "pit_tables.points_in_range"_phrase,
     [](auto& row, auto& cells) { return cells.number(row.drop().points_in_range); }, true},
    {"target_x", "fields.target_x"_phrase,
     [](auto& row, auto& cells) { return cells.cell(Setting{row.verdict().target.x}); }, true},
    {"target_y", "fields.target_y"_phrase,
     [](auto& row, auto& cells) { return cells.cell(Setting{row.verdict().target.y}); }, true},
    {"certainty", "pit_tables.certainty"_phrase,
     [](auto& row, auto& cells) { return cells.certainty(row.verdict()); }},
    {"dropped", "pit_tables.dropped"_phrase,
     [](auto& row, auto& cells) { return cells.cell(value_of(row.drop().dropped)); }, true},
    {"window_seconds", "pit_tables.window_seconds"_phrase,
     [](auto& row, auto& cells) { return cells.number(row.verdict().window_seconds, 2); }, true},
    {"margin", "pit_tables.margin"_phrase,
     [](auto& row, auto& cells) { return cells.number(row.verdict().margin, 3); }, true},
    {"needs", "pit_tables.needs"_phrase,
     [](auto& row, auto& cells) { return cells.needs(row.verdict()); }},
    {"reliable_level", "pit_tables.reliable_level"_phrase,
     [](auto& row, auto& cells) { return cells.level(row.advice.reliable); }, true},
};

std::vector<GuideRow> guide_rows_of(const StageAdvice& stage) {
  std::vector<GuideRow> rows;
  for (const SkillAdvice& skill : stage.skills) {
    for (const EnemyAdvice& advice : skill.enemies) {
      const Enemy* enemy = advice.best.enemy;
      rows.push_back({{stage.arena, advice.lowest, enemy, skill.loadout, advice.best.notes,
                       doubts_about(*enemy)},
                      advice});
    }
  }
  return rows;
}

/// One stage, ready for the writers.
struct GuidePart {
  FlatTable<GuideRow>::Encoded rows;
  std::vector<TableSection> sections;
  std::size_t row_count = 0;
};

}  // namespace

void check_drop_guide(const TableSpec& spec, const Selection& selection) {
  for (const Arena* arena : selection.arenas) {
    const Geometry& geometry = *arena->geometry;
    const Place& place = selection.plan->place_of(geometry);
    if (geometry.aim != Geometry::Aim::route) {
      throw Error(
          place,
          "a drop guide needs `target: route` here; or keep this geometry out of it with `where`");
    }
    if (geometry.bonus_count() > 1)
      throw Error(place, "a drop guide needs one geometry for each force_bonus and weight_bonus");
  }
  if (!spec.is_piece && std::none_of(selection.arenas.begin(), selection.arenas.end(),
                                     [](const Arena* arena) { return arena->has_pit(); })) {
    throw Error(spec.where.place, "none of this guide's stages has a pit");
  }
}

TableHead head_of_falls(const TableSpec& spec, const Selection& selection) {
  TableHead head = head_for(spec, selection);
  head.paragraphs.push_back(conditions_of(
      selection, selection.arenas.front()->geometry != selection.arenas.back()->geometry));
  head.paragraphs.push_back(say(head.language, "pit_tables.spots_explained"_phrase));
  head.paragraphs.push_back(say(head.language, "pit_tables.limits"_phrase));
  return head;
}

std::size_t write_drop_guide(const TableSpec& spec, const Selection& selection, CaseBudget& budget,
                             const TableWriters& writers, Workers& workers) {
  TableWriters of_sections;
  TableWriters of_rows;
  for (TableWriter* writer : writers)
    (writer->takes_sections() ? of_sections : of_rows).push_back(writer);
  TableHead head = head_of_falls(spec, selection);
  const FlatTable<GuideRow> flat(spec, selection, guide_columns, head, of_rows);
  head.has_sections = true;

  const std::vector<SkillLevels> skills = skills_by_level(selection);
  std::optional<GuideSections> sections;
  if (!of_sections.empty()) sections.emplace(spec, selection);
  if (sections && spec.is_template()) head.stages_without_pit = sections->stages_without_pit();
  for (TableWriter* writer : of_sections) writer->begin(head);
  std::size_t row_count = 0;
  sweep_stages(
      selection, budget, workers,
      [&](FallSearch& search) {
        const StageAdvice advice = advise_on_stage(
            search, skills, selected_walkers(selection, search.arena()), spec.level);
        const std::vector<GuideRow> rows = guide_rows_of(advice);
        return GuidePart{
            flat.encode(rows),
            sections ? sections->sections_of(search, advice) : std::vector<TableSection>(),
            rows.size()};
      },
      [&](const Arena& /*arena*/, const GuidePart& part) {
        row_count += part.row_count;
        flat.write(part.rows);
        for (TableWriter* writer : of_sections) {
          for (const TableSection& section : part.sections) writer->write_section(section);
        }
      });
  return row_count;
}

}  // namespace arkshift

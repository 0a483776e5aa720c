#include "pits/setups_table.hpp"

#include "pits/flat_table.hpp"
#include "pits/stage_sweep.hpp"

namespace arkshift {
namespace {

struct SetupRow : RowSubject {
  const Setup& setup;
  std::optional<int> line;
  std::vector<std::pair<const Enemy*, int>> tally;
};

Cell enemies_cell(const SetupRow& row, const FallCells& cells, bool as_ids) {
  std::vector<Cell> items;
  items.reserve(row.tally.size());
  for (const auto& [enemy, count] : row.tally)
    items.push_back(cells.cell(as_ids ? value_of(enemy->name.key()) : value_of(enemy->name)));
  return cells.list(std::move(items));
}

using SetupColumn = FallColumn<SetupRow>;
const std::vector<SetupColumn> setup_columns{
    {"stage_id"},
    {"stage"},
    {"operator_id"},
    {"operator"},
    {"skill_id"},
    {"skill"},
    {.name = "part", .shown = SetupColumn::Shown::to_scripts},
    {"modifiers"},
    {.name = "assumed", .shown = SetupColumn::Shown::to_scripts},
    {"skill_level", "pit_tables.level"_phrase,
     [](auto& row, auto& cells) { return cells.level(row.skill); }, true},
    {"position_x", "fields.position_x"_phrase,
     [](auto& row, auto& cells) { return cells.cell(Setting{row.setup.position.x}); }, true},
    {"position_y", "fields.position_y"_phrase,
     [](auto& row, auto& cells) { return cells.cell(Setting{row.setup.position.y}); }, true},
    {"facing", "fields.facing"_phrase,
     [](auto& row, auto& cells) { return cells.facing(*row.skill, row.setup); }},
    {"certainty", "pit_tables.certainty"_phrase,
     [](auto& row, auto& cells) { return cells.certainty(row.setup.verdict); }},
    {"needs", "pit_tables.needs"_phrase,
     [](auto& row, auto& cells) { return cells.needs(row.setup.verdict); }},
    {"dropped", "pit_tables.dropped"_phrase,
     [](auto& row, auto& cells) { return cells.cell(value_of(row.setup.dropped)); }, true},
    {"spawns", "pit_tables.spawns"_phrase,
     [](auto& row, auto& cells) {
       return cells.cell(value_of(row.arena->routes->all_traffic().spawns));
     },
     true},
    {"enemy_ids", {}, [](auto& row, auto& cells) { return enemies_cell(row, cells, true); }},
    {"enemies", "pit_tables.enemies"_phrase,
     [](auto& row, auto& cells) { return enemies_cell(row, cells, false); }},
    {"activation"},
    {"recharge_seconds"},
    {"line", "pit_tables.line"_phrase,
     [](auto& row, auto& cells) { return cells.number(row.line, 0); }, true},
    {"geometry"},
    {"how", "pit_tables.how"_phrase,
     [](auto& row, auto& cells) {
       return Cell::of_text(how_to_play(*row.arena, row.setup, cells.language()));
     }},
};

std::vector<SetupRow> setup_rows_of(const StageAdvice& stage) {
  std::vector<SetupRow> rows;
  for (const SkillAdvice& skill : stage.skills) {
    if (skill.setups.empty()) continue;
    const Setup& setup = skill.setups.front();
    auto tally = setup.tally(*stage.arena->routes);
    Notes doubts;
    for (const auto& [enemy, count] : tally) doubts |= doubts_about(*enemy);
    rows.push_back(
        {{stage.arena, setup.skill, tally.front().first, setup.loadout, setup.notes, doubts},
         setup,
         skill.line,
         std::move(tally)});
  }
  return rows;
}

}  // namespace

std::size_t write_setups(const TableSpec& spec, const Selection& selection, CaseBudget& budget,
                         const TableWriters& writers, Workers& workers) {
  TableHead head = head_of_falls(spec, selection);
  head.paragraphs.push_back(say(head.language, "pit_tables.setups_explained"_phrase,
                                label_of(spec.level, head.language)));
  const FlatTable<SetupRow> flat(spec, selection, setup_columns, head, writers);
  const std::vector<SkillLevels> skills = skills_by_level(selection);
  std::size_t row_count = 0;
  sweep_stages(
      selection, budget, workers,
      [&](FallSearch& search) {
        const StageAdvice advice = advise_on_stage(
            search, skills, selected_walkers(selection, search.arena()), spec.level);
        const std::vector<SetupRow> rows = setup_rows_of(advice);
        return std::pair(flat.encode(rows), rows.size());
      },
      [&](const Arena& /*arena*/, const auto& part) {
        flat.write(part.first);
        row_count += part.second;
      });
  return row_count;
}

}  // namespace arkshift

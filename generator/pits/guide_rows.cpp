#include "pits/guide_rows.hpp"

#include "core/cases/bonuses.hpp"
#include "pits/stage_wording.hpp"
#include "tables/known_levels.hpp"
#include "tables/possible_notes.hpp"

namespace arkshift {
namespace {

struct GuideRow {
  const Arena& arena;
  const EnemyDrop& drop;
  const DropSpot& best;
};

/// A column that no list has.
struct GuideColumn {
  std::string_view name;
  Phrase heading;
  Value (*get)(const GuideRow&);  // null for the level, which may be only a bound
};

Value count_value(std::size_t count) { return static_cast<std::int64_t>(count); }

constexpr auto guide_columns = std::to_array<GuideColumn>({
    {"spawns", "guide.spawns"_phrase,
     [](const GuideRow& row) {
       return value_of(row.arena.routes->traffic_of(row.drop.enemy->name.id).spawns);
     }},
    {"lowest_level", "atlas.lowest_level"_phrase, nullptr},
    {"spots", "guide.spots"_phrase,
     [](const GuideRow& row) { return count_value(row.drop.spots.size()); }},
    {"position_x", "fields.position_x"_phrase,
     [](const GuideRow& row) -> Value { return Setting{row.best.position.x}; }},
    {"position_y", "fields.position_y"_phrase,
     [](const GuideRow& row) -> Value { return Setting{row.best.position.y}; }},
    {"facing", "fields.facing"_phrase,
     [](const GuideRow& row) { return value_of(facing_words, row.best.facing); }},
    {"points", "guide.points"_phrase,
     [](const GuideRow& row) { return count_value(row.best.points.size()); }},
    {"points_in_range", "guide.points_in_range"_phrase,
     [](const GuideRow& row) { return count_value(row.best.points_in_range); }},
    {"target_x", "fields.target_x"_phrase,
     [](const GuideRow& row) -> Value { return Setting{row.best.example().x}; }},
    {"target_y", "fields.target_y"_phrase,
     [](const GuideRow& row) -> Value { return Setting{row.best.example().y}; }},
});

Fields guide_labels(const Selection& selection, Audience audience) {
  const bool has_one_geometry =
      selection.arenas.front()->geometry == selection.arenas.back()->geometry;
  Fields labels;
  for (const std::string_view name :
       {"stage_id", "stage", "operator_id", "operator", "skill_id", "skill", "part", "modifiers",
        "enemy_id", "enemy", "enemy_level", "weight", "assumed", "weight_bonus", "geometry"}) {
    const bool is_for_scripts = name.ends_with("_id") || name == "part" || name == "enemy_level" ||
                                name == "assumed" || (name == "geometry" && has_one_geometry);
    if (audience == Audience::data || !is_for_scripts) labels.push_back(&field_named(name));
  }
  return labels;
}

}  // namespace

GuideRows::GuideRows(const TableSpec& spec, const Selection& selection, Audience audience)
    : selection_(selection),
      labels_(guide_labels(selection, audience)),
      presenter_(selection, labels_, audience),
      note_columns_(labels_),
      is_lowest_known_(lowest_known_levels(*selection.plan, {&spec.where})) {}

void GuideRows::add_columns(TableHead& head) const {
  for (const Field* field : labels_) head.columns.push_back(presenter_.column(*field));
  for (const GuideColumn& column : guide_columns) {
    head.columns.push_back(
        {presenter_.is_readable() ? presenter_.say(column.heading) : std::string(column.name),
         column.name != "facing", false});
  }
  if (presenter_.is_readable())
    head.possible_notes = possible_notes(selection_, field_named("outcome").relevant_notes);
}

void GuideRows::encode(const StageGuide& guide, const TableWriter& writer,
                       EncodedRows& rows) const {
  const Arena& arena = *guide.arena;
  for (const SkillGuide& skill : guide.skills) {
    for (const EnemyDrop& drop : skill.drops) {
      const GuideRow row{arena, drop, drop.spots.front()};
      Answer answer;
      answer.placement.loadout = skill.loadout;
      answer.placement.weight_bonus = static_cast<int>(arena.geometry->weight_bonuses[0]);
      for_each_bonus(question_for(arena, *drop.skill, *drop.enemy, answer.placement),
                     [&](const Bonus& bonus) {
                       if (bonus.side == Bonus::Side::weight) answer.weight_bonus += bonus.amount;
                     });
      answer.notes = row.best.notes;
      const Notes notes =
          presenter_.is_readable() ? answer.notes | doubts_about(*drop.enemy) : Notes{};

      std::size_t index = 0;
      const auto put = [&](Cell cell) {
        cell.notes = note_columns_.share_of(index, notes);
        writer.encode(rows.text, index++, cell);
      };
      for (const Field* field : labels_)
        put(presenter_.cell(field->get({drop.skill, drop.enemy, &arena, &answer})));
      for (const GuideColumn& column : guide_columns) {
        if (column.get != nullptr) {
          put(presenter_.cell(column.get(row)));
        } else {
          const auto level = drop.skill->level;
          put(level ? presenter_.lowest_level(
                          *level, is_lowest_known_[selection_.plan->index_of(*drop.skill)])
                    : Cell());
        }
      }
      rows.notes |= notes;
      rows.end_row();
    }
  }
}

}  // namespace arkshift

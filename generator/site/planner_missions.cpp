#include "site/planner_missions.hpp"

#include "pits/missions_table.hpp"
#include "pits/stage_sweep.hpp"
#include "site/fall_json.hpp"
#include "site/planner_directory.hpp"

namespace arkshift {
namespace {

/// Null if the mission is not done, or not by a skill of the planner's.
JsonValue way_json(const MissionRow& row, const PlannerContent& content) {
  const auto levels = std::ranges::find_if(content.skills, [&](const SkillLevels& each) {
    return std::ranges::count(each, row.skill) > 0;
  });
  if (levels == content.skills.end()) return {};
  JsonValue json =
      stand_json(*row.arena, *row.skill, static_cast<std::size_t>(levels - content.skills.begin()),
                 row.drop());
  json["verdict"] = row.drop().verdict;
  json["notes"] = row.drop().notes;
  json["modifiers"] = row.loadout->names();
  return json;
}

JsonValue mission_json(const MissionRow& row, const PlannerContent& content) {
  const Mission& mission = row.mission;
  const auto name_or_id = [](const Name* name, const std::string& id) {
    return name != nullptr ? names_json(*name) : JsonValue::array({id});
  };
  return {
      {"name", names_json(mission.name)},
      {"stageId", mission.stage_id},
      {"stage",
       name_or_id(row.arena != nullptr ? &row.arena->stage->name : nullptr, mission.stage_id)},
      {"operator",
       name_or_id(mission.operator_id.empty() ? nullptr : row.player, mission.operator_id)},
      {"enemyId", mission.enemy_id},
      {"enemy", name_or_id(row.enemy != nullptr ? &row.enemy->name : nullptr, mission.enemy_id)},
      {"falls", mission.falls},
      {"way", way_json(row, content)},
      {"reason", JsonValue::array({reason_of(row, Language::en), reason_of(row, Language::zh)})}};
}

}  // namespace

JsonValue planner_missions(const PlannerContent& content, const Selection& selection) {
  const Plan& plan = content.plan;
  const auto table = std::ranges::find(plan.tables, "missions",
                                       [](const TableSpec& each) { return each.kind->name; });
  const Selection asked = table == plan.tables.end() ? selection : Selection(plan, table->where);
  const std::vector<SkillLevels> skills = skills_by_level(asked);
  CaseBudget budget(plan);
  JsonValue missions = JsonValue::array();
  for (const Mission& mission : plan.missions) {
    const MissionRow row = mission_row(mission, asked, skills, budget);
    if (row.arena != nullptr || table != plan.tables.end())
      missions.push_back(mission_json(row, content));
  }
  return missions;
}

}  // namespace arkshift

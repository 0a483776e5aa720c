#include "gamedata/mission_import.hpp"

#include "gamedata/shapes.hpp"
#include "parse/scalars.hpp"
#include "read/map_text.hpp"
#include "text/text.hpp"

namespace arkshift {

void import_missions(const Json& module_table, Language language, RosterFile& roster) {
  for (const auto& [id, mission] : module_table["missionList"].members()) {
    // The stars, the stage, the operator, the event as "SIMPLE,enemy_id,fall_down", and its count.
    const std::vector<Json> parameters = mission["paramList"].items();
    if (mission["template"].text_or_empty() != "EquipmentEventStageMore" || parameters.size() != 5)
      continue;
    const std::vector<std::string_view> event = split(parameters[3].text(), ',');
    if (event.size() != 3 || event[2] != "fall_down" || event[1] == "*") continue;
    const double falls = parse_number(parameters[4].text()).value_or(0);
    if (falls < 1 || falls > most_spawns_at_once) parameters[4].fail("expected a number of falls");

    RosterRow& row = roster.touch({clean_id(id, mission), "", "", 0});
    row["id"] = clean_id(id, mission);
    row["stage_id"] = clean_id(parameters[1].text(), parameters[1]);
    row["operator_id"] = clean_id(parameters[2].text(), parameters[2]);
    row["enemy_id"] = clean_id(event[1], parameters[3]);
    row["falls"] = std::to_string(static_cast<int>(falls));
    row[column_for("name", language)] = clean_name(
        module_table["equipDict"][mission["uniEquipId"].text_or_empty()]["uniEquipName"]);
  }
}

}  // namespace arkshift

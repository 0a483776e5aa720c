#include "cli/table_kinds.hpp"

#include "formats/format_list.hpp"
#include "pits/drop_guide.hpp"
#include "pits/missions_table.hpp"
#include "pits/pit_atlas.hpp"
#include "pits/setups_table.hpp"
#include "tables/list_table.hpp"
#include "tables/pivot_table.hpp"
#include "wiki/enemy_sections.hpp"
#include "wiki/operator_sections.hpp"
#include "wiki/shift_results.hpp"

namespace arkshift {
namespace {

constexpr TemplateKind operator_template{"Shift operator",
                                         4,
                                         "skill",
                                         &WikiSettings::operator_page,
                                         "templates.operator_title"_phrase,
                                         "templates.operator"_phrase};
constexpr TemplateKind enemy_template{
    "Shift enemy",           8, "", &WikiSettings::enemy_page, "templates.enemy_title"_phrase,
    "templates.enemy"_phrase};
constexpr TemplateKind stage_template{
    "Shift stage",           64, "mode", &WikiSettings::stage_page, "templates.stage_title"_phrase,
    "templates.stage"_phrase};

constexpr auto table_kinds = std::to_array<TableKind>({
    {.name = "list",
     .noun = "a list table",
     .layout = TableKind::Layout::list,
     .write_cases = write_list},
    {.name = "pivot",
     .noun = "a pivot table",
     .layout = TableKind::Layout::pivot,
     .decimals = 2,
     .write_cases = write_pivot},
    {.name = "pit_atlas",
     .noun = "the pit atlas",
     .key_fields = "geometry stage_id stage operator_id operator skill_id skill part",
     .on_site = TableKind::OnSite::table_with_maps,
     .check = check_pit_atlas,
     .write_falls = write_pit_atlas},
    {.name = "drop_guide",
     .noun = "the drop guide",
     .key_fields = "geometry stage_id stage operator_id operator skill_id skill part modifiers "
                   "enemy_id enemy enemy_level",
     .takes_level = true,
     .on_site = TableKind::OnSite::planner,
     .check = check_drop_guide,
     .write_falls = write_drop_guide},
    {.name = "setups",
     .noun = "the table of setups",
     .key_fields = "geometry stage_id stage operator_id operator skill_id skill part modifiers",
     .takes_level = true,
     .check = check_drop_guide,
     .write_falls = write_setups},
    {.name = "missions",
     .noun = "the table of missions",
     .key_fields = "mission_id",
     .check = check_drop_guide,
     .write_falls = write_missions},
    {.name = "operator_template",
     .noun = "a wiki template",
     .decimals = 2,
     .wiki_template = &operator_template,
     .check = check_open_ground,
     .write_cases = write_operator_sections},
    {.name = "enemy_template",
     .noun = "a wiki template",
     .decimals = 2,
     .wiki_template = &enemy_template,
     .check = check_open_ground,
     .write_cases = write_enemy_sections},
    {.name = "stage_template",
     .noun = "the drop guide",
     .takes_level = true,
     .wiki_template = &stage_template,
     .check = check_drop_guide,
     .write_falls = write_drop_guide},
});

}  // namespace

OutputChoices output_choices() { return {format_words(), table_kinds}; }

}  // namespace arkshift

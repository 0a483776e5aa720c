#pragma once

#include "core/model/skill.hpp"
#include "gamedata/catalogues.hpp"
#include "parse/json.hpp"

namespace arkshift {

struct SkillTables {
  Json characters;
  std::optional<Json> patches;  // further forms of characters
  Json skills;

  std::map<std::string_view, Json> all_characters() const;
};

struct SkillSources {
  const SkillTables& tables;
  Ranges ranges;
  const Catalogues& catalogues;
  Language language;
};

inline bool is_stage_device(std::string_view character_id) {
  return character_id.starts_with("trap_");
}

/// Updates the operator roster. A skill that has a force but no catalogue line is named in a
/// warning, with a line to complete in the folder's catalogue.
void import_skills(const SkillSources& sources, const InputFolder& folder, RosterFile& roster,
                   Diagnostics& diagnostics);

/// The catalogue also rules the rows that the dump lacks. It drops those of a part that it ignores,
/// or no longer has.
void apply_skill_catalogue(const Catalogues& catalogues, RosterFile& roster);

/// Of lines of the folder's catalogue whose id may be mistyped.
void warn_of_unknown_skills(const std::optional<SkillTables>& tables, const Catalogues& catalogues,
                            const RosterFile& roster, Diagnostics& diagnostics);

std::string operators_text(const RosterFile& roster);

}  // namespace arkshift

#include "tables/possible_notes.hpp"

#include "core/cases/assumptions.hpp"

namespace arkshift {

Notes possible_notes(const Selection& selection, const RelevantNotes& relevant_notes) {
  Notes notes;
  for (const Skill* skill : selection.skills)
    notes |= skill->assumed & (relevant_notes.of_skill | relevant_notes.of_answer);
  for (const Enemy* enemy : selection.enemies) {
    notes |=
        (enemy->assumed & (relevant_notes.of_enemy | relevant_notes.of_answer)) | enemy->caveat;
  }
  for (const Arena* arena : selection.arenas) {
    if (arena->terrain)
      notes |=
          (Notes{Note::wall} | notes_of_effects(arena->terrain->map())) & relevant_notes.of_answer;
    if (arena->rules.rule_set == RuleSet::client)
      notes |= Notes{Note::hook_time} & relevant_notes.of_answer;
    if (arena->geometry->aim == Geometry::Aim::route)
      notes |= Notes{Note::trap} & relevant_notes.of_answer;
    for (const Loadout& loadout : arena->geometry->loadouts) {
      for (const Modifier* modifier : loadout.modifiers)
        notes |= modifier->condition & relevant_notes.of_answer;
    }
    for (const Assist& assist : arena->geometry->assists)
      notes |= assist.skill.assumed & relevant_notes.of_answer;
  }
  return notes;
}

}  // namespace arkshift

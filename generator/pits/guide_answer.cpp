#include "pits/guide_answer.hpp"

#include <algorithm>

#include "pits/guide_section.hpp"
#include "pits/stage_wording.hpp"
#include "read/stage_labels.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

SkillLevels levels_of(const Skill& skill, const Plan& plan) {
  const Filter everything;
  Selection selection(plan, everything);
  std::erase_if(selection.skills,
                [&](const Skill* other) { return other->name.identity != skill.name.identity; });
  return skills_by_level(selection).at(0);
}

/// The stage, with whatever narrows the question, so that the answer can be quoted.
std::string setting_of(const Arena& arena, Language language) {
  const Geometry& geometry = *arena.geometry;
  std::vector<std::string> conditions;
  if (geometry.is_challenge) conditions.push_back(say(language, "explain.challenge"_phrase));
  if (!geometry.is_deployable && geometry.positions.size() == 1)
    conditions.push_back(
        say(language, "explain.from_tile"_phrase, tile_label(geometry.positions.front())));
  if (geometry.facings.size() == 1)
    conditions.push_back(say(language, "explain.facing_only"_phrase,
                             word_for(facing_words, geometry.facings.front()).label.in(language)));
  for (const Modifier* modifier : geometry.loadouts.front().modifiers)
    conditions.push_back(
        say(language, "explain.with_modifiers"_phrase, modifier->name.in(language)));
  for (const auto& [bonuses, label] :
       {std::pair(&geometry.force_bonuses, "explain.force_bonus"_phrase),
        {&geometry.weight_bonuses, "explain.weight_bonus"_phrase}}) {
    if ((*bonuses)[0] != 0)
      conditions.push_back(fmt::format("{} {:+}", label.in(language), (*bonuses)[0]));
  }
  for (const Assist& assist : geometry.assists)
    conditions.push_back(
        say(language, "explain.with_modifiers"_phrase, describe(assist.skill, language)));
  return short_name_of(*arena.stage, language) +
         (conditions.empty() ? ""
                             : say(language, "words.bracket"_phrase,
                                   join(conditions, list_separator.in(language))));
}

std::string spot_lines(const std::vector<DropSpot>& spots, Language language) {
  constexpr std::size_t most_spots = 10;
  std::string text;
  for (const DropSpot& spot : std::span(spots).first(std::min(spots.size(), most_spots))) {
    text += "  " + spot_label(spot) + "  " +
            (spot.needs_timing() ? say(language, "explain.some_points"_phrase, spot.points.size(),
                                       spot.points_in_range, tile_label(spot.example()))
                                 : say(language, "guide.any_time"_phrase)) +
            "\n";
  }
  if (spots.size() > most_spots)
    text += say(language, "explain.more_spots"_phrase, spots.size() - most_spots);
  return text;
}

Placement best_placement(DropSearch& search, const Skill& skill, const Enemy& enemy,
                         const DropSpot& spot) {
  const std::vector<Fall>& falls = search.falls(skill, enemy);
  const auto fall = std::find_if(falls.begin(), falls.end(), [&](const Fall& each) {
    return std::equal_to<Spot>()(each, spot) && each.target == spot.example();
  });
  return search.placements_of(skill)[fall->index].value();
}

}  // namespace

GuideAnswer ask_guide(const Plan& plan, const Arena& arena, const Skill& skill, bool keeps_level,
                      const Enemy& enemy) {
  const Language language = plan.language;
  const Loadout& loadout = arena.geometry->loadouts.front();
  DropSearch search(arena, plan.limits.frames);
  const std::optional<Drop> lowest = lowest_drop(search, levels_of(skill, plan), enemy, loadout);

  GuideAnswer answer{"", keeps_level || !lowest ? &skill : lowest->skill, {}};
  const std::vector<DropSpot> spots = drop_spots(search, *answer.skill, enemy, loadout);
  check_frames(search, plan, skill, enemy);
  const std::string who = describe(*answer.skill, language);
  const std::string whom = describe(enemy, language);
  const std::string where = setting_of(arena, language);
  if (spots.empty()) {
    const NoFallReason hindrance = why_no_fall(search, skill, enemy, loadout);
    const bool is_unknown =
        hindrance == NoFallReason::no_range || hindrance == NoFallReason::no_route;
    answer.text =
        say(language, is_unknown ? "explain.not_known"_phrase : "explain.does_not_drop"_phrase, who,
            whom, where, phrase_for(hindrance).in(language));
    if (!lowest && !is_unknown) answer.text += say(language, "explain.at_no_level"_phrase);
    for (const Note note : doubts_about(enemy).list())
      answer.text.append(footnote_for(note, language)).append("\n");
  } else {
    answer.text =
        say(language, "explain.drops"_phrase, who, whom, where) + spot_lines(spots, language);
    answer.placement = best_placement(search, *answer.skill, enemy, spots.front());
  }
  if (lowest && lowest->skill->level)
    answer.text +=
        say(language, "explain.lowest_level"_phrase, label_of(*lowest->skill->level, language));
  if (arena.stage->has_devices) answer.text += say(language, "guide.devices"_phrase) + "\n";
  return answer;
}

Error absence_of(const Enemy& enemy, const Arena& arena, Language language) {
  std::vector<std::string> names;
  names.reserve(arena.residents.size());
  for (const auto& [resident, source] : arena.residents)
    names.push_back(resident->name.in(language));
  return Error(say(language, "explain.absent"_phrase, describe(enemy, language),
                   short_name_of(*arena.stage, language),
                   join(names, list_separator.in(language))));
}

}  // namespace arkshift

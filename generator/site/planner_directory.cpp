#include "site/planner_directory.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "query/notes.hpp"
#include "query/skill_level.hpp"
#include "read/stage_labels.hpp"
#include "site/json_list.hpp"
#include "site/page.hpp"
#include "tables/captions.hpp"
#include "text/catalogue.hpp"
#include "text/text.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {
namespace {

/// What `text_in` gives in each of the page's languages.
template <class TextIn>
JsonValue in_each_language(TextIn text_in) {
  return {{"en", text_in(Language::en)}, {"zh", text_in(Language::zh)}};
}

JsonValue name_json(const Name& name) {
  return in_each_language([&](Language language) { return name.in(language); });
}

bool differs_as_challenge(const Stage& stage) {
  const auto any_differs = [](const auto& items) {
    return std::any_of(items.begin(), items.end(),
                       [](const auto& item) { return item.mode != StageMode::both; });
  };
  return any_differs(stage.weight_bonuses) || any_differs(stage.enemies) ||
         any_differs(stage.bans) || any_differs(stage.waves.value().spawns);
}

/// The enemies that no roster lists. The arena knows those of its own mode from those left out.
std::vector<const StageEnemy*> strangers_of(const Arena& arena, const StageRoster& roster) {
  std::vector<const StageEnemy*> strangers = arena.strangers;
  for (const StageEnemy& enemy : arena.stage->enemies) {
    if (!holds_in(enemy.mode, arena.geometry->is_challenge) && !roster.contains(&enemy))
      strangers.push_back(&enemy);
  }
  return strangers;
}

using LabelsByLanguage = std::map<Language, StageLabels>;

LabelsByLanguage stage_labels_of(const PlannerContent& content) {
  std::vector<const Stage*> stages;
  stages.reserve(content.arenas.size());
  for (const Arena* arena : content.arenas) stages.push_back(arena->stage);
  LabelsByLanguage labels;
  for (const Language language : table_languages) labels.try_emplace(language, stages, language);
  return labels;
}

JsonValue stage_json(const Arena& arena, const Plan& plan, const LabelsByLanguage& labels) {
  const Stage& stage = *arena.stage;
  const auto stranger_json = [](const StageEnemy* enemy) {
    return JsonValue{{"name", name_json(enemy->name)},
                     {"normal", holds_in(enemy->mode, false)},
                     {"challenge", holds_in(enemy->mode, true)}};
  };
  return {
      {"id", stage.name.key()},
      {"code", name_json(stage.name)},
      {"heading",
       in_each_language([&](Language language) { return labels.at(language).heading_of(stage); })},
      {"detail",
       in_each_language([&](Language language) { return labels.at(language).detail_of(stage); })},
      {"titles", stage.title.spellings()},
      {"differs", differs_as_challenge(stage)},
      {"strangers", json_list(strangers_of(arena, plan.stage_roster), stranger_json)},
      {"geometry", arena.geometry - plan.geometries.data()}};
}

JsonValue geometry_json(const Geometry& geometry) {
  return {{"isChallenge", geometry.is_challenge},
          {"modifiers", geometry.loadouts.front().names()},
          {"force", geometry.force_bonuses[0]},
          {"weight", geometry.weight_bonuses[0]},
          {"hasAssists", !geometry.assists.empty()},
          {"isLimited", !geometry.is_deployable || geometry.facings.size() < facing_words.size()}};
}

JsonValue skill_json(const SkillLevels& levels, const Plan& plan) {
  const Skill& skill = *levels.back();
  std::vector<std::string> modifiers;
  for (const Modifier& modifier : plan.modifiers) {
    if (Loadout{{&modifier}}.is_open_to(skill)) modifiers.push_back(modifier.name.id);
  }
  const bool has_range = std::any_of(levels.begin(), levels.end(), [&](const Skill* level) {
    return range_of(*level, plan.ranges) != nullptr;
  });
  return {
      {"id", skill.name.empty() ? skill.owner.key() : skill.name.key()},
      {"ownerId", skill.owner.key()},
      {"part", skill.part},
      {"name", name_json(skill.name)},
      {"owner", name_json(skill.owner)},
      {"slot", skill.slot.value_or(0)},
      {"action", word_for(action_words, skill.shift.action).name},
      {"ranks",
       json_list(levels, [](const Skill* level) { return level->level ? level->level->rank : 0; })},
      {"modifiers", modifiers},
      {"gap", has_range                        ? ""
              : skill.range == Reach::no_range ? "remote"
                                               : "unknown"}};
}

JsonValue modifier_json(const Modifier& modifier) {
  return {{"id", modifier.name.id},
          {"name", name_json(modifier.name)},
          {"isModule", modifier.is_module},
          {"force", modifier.force_bonus},
          {"weight", modifier.weight_bonus},
          {"beyond", modifier.beyond.value_or(0)},
          {"damage", modifier.damage.per_tile}};
}

std::string sources_in(Language language, const Plan& plan) {
  std::string line =
      say(language, "planner.versions"_phrase, describe_versions(plan.versions, language));
  if (!plan.physics_settings.empty())
    line += say(language, "planner.own_physics"_phrase, join(plan.physics_settings, ", "));
  return line;
}

}  // namespace

JsonValue planner_directory(const PlannerContent& content, const TableSpec& table,
                            const Name& title, const std::vector<Link>& links) {
  const Plan& plan = content.plan;
  const LabelsByLanguage labels = stage_labels_of(content);
  std::vector<SkillLevel> levels;
  for (int rank = 1; rank <= SkillLevel::highest; ++rank) levels.push_back({rank});
  const auto link_json = [](const Link& link) {
    return JsonValue{{"href", link.href}, {"title", name_json(link.title)}};
  };
  const auto level_json = [](SkillLevel level) {
    return JsonValue{
        {"key", text_of(level)},
        {"label", in_each_language([&](Language language) { return label_of(level, language); })}};
  };
  const auto enemy_json = [](const Enemy* enemy) {
    return JsonValue{{"id", enemy->name.key()}, {"name", name_json(enemy->name)}};
  };
  return {
      {"title", name_json(title)},
      {"note", name_json(table.note)},
      {"sources", in_each_language([&](Language language) { return sources_in(language, plan); })},
      {"filtersCases", table.where.uses(Origin::setup) || table.where.uses(Origin::result)},
      {"links", json_list(links, link_json)},
      {"levels", json_list(levels, level_json)},
      {"notes", json_list(Notes::from_bits(~Notes::Bits{0}).list(),
                          [](Note note) { return word_for(note).label.key; })},
      {"geometries", json_list(plan.geometries, geometry_json)},
      {"modifiers", json_list(plan.modifiers, modifier_json)},
      {"skills", json_list(content.skills,
                           [&](const SkillLevels& skill) { return skill_json(skill, plan); })},
      {"stages", json_list(content.arenas,
                           [&](const Arena* arena) { return stage_json(*arena, plan, labels); })},
      {"enemies", json_list(content.enemies, enemy_json)}};
}

}  // namespace arkshift

#include "site/planner_directory.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "query/notes.hpp"
#include "query/skill_level.hpp"
#include "read/stage_labels.hpp"
#include "site/page.hpp"
#include "tables/captions.hpp"
#include "text/catalogue.hpp"
#include "text/json_text.hpp"
#include "text/text.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {
namespace {

/// What `text_in` gives in each of the page's languages.
template <class TextIn>
std::string in_each_language(TextIn text_in) {
  return fmt::format(R"({{"en":{},"zh":{}}})", json_string(text_in(Language::en)),
                     json_string(text_in(Language::zh)));
}

std::string name_json(const Name& name) {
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
std::vector<const StageEnemy*> strangers_of(const Arena& arena, const StageRoster& cast) {
  std::vector<const StageEnemy*> strangers = arena.strangers;
  for (const StageEnemy& enemy : arena.stage->enemies) {
    if (!holds_in(enemy.mode, arena.geometry->is_challenge) && !cast.contains(&enemy))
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

std::string stage_json(const Arena& arena, const Plan& plan, const LabelsByLanguage& labels) {
  const Stage& stage = *arena.stage;
  const auto stranger_json = [](const StageEnemy* enemy) {
    return fmt::format(R"({{"name":{},"normal":{},"challenge":{}}})", name_json(enemy->name),
                       holds_in(enemy->mode, false), holds_in(enemy->mode, true));
  };
  return fmt::format(
      R"({{"id":{},"code":{},"heading":{},"detail":{},"titles":{},"differs":{},"strangers":{},)"
      R"("geometry":{}}})"
      "\n",
      json_string(stage.name.key()), name_json(stage.name),
      in_each_language([&](Language language) { return labels.at(language).heading_of(stage); }),
      in_each_language([&](Language language) { return labels.at(language).detail_of(stage); }),
      json_list(stage.title.spellings(), json_string), differs_as_challenge(stage),
      json_list(strangers_of(arena, plan.stage_roster), stranger_json),
      arena.geometry - plan.geometries.data());
}

std::string geometry_json(const Geometry& geometry) {
  return fmt::format(
      R"({{"isChallenge":{},"modifiers":{},"force":{},"weight":{},"hasAssists":{},"isLimited":{}}})",
      geometry.is_challenge, json_list(geometry.loadouts.front().names(), json_string),
      geometry.force_bonuses[0], geometry.weight_bonuses[0], !geometry.assists.empty(),
      !geometry.is_deployable || geometry.facings.size() < facing_words.size());
}

std::string skill_json(const SkillLevels& levels, const Plan& plan) {
  const Skill& skill = *levels.back();
  std::vector<std::string> modifiers;
  for (const Modifier& modifier : plan.modifiers) {
    if (Loadout{{&modifier}}.is_open_to(skill)) modifiers.push_back(modifier.name.id);
  }
  const bool has_range = std::any_of(levels.begin(), levels.end(), [&](const Skill* level) {
    return range_of(*level, plan.ranges) != nullptr;
  });
  return fmt::format(
      R"({{"id":{},"ownerId":{},"part":{},"name":{},"owner":{},"slot":{},"action":"{}",)"
      R"("ranks":{},"modifiers":{},"gap":"{}"}})"
      "\n",
      json_string(skill.name.empty() ? skill.owner.key() : skill.name.key()),
      json_string(skill.owner.key()), json_string(skill.part), name_json(skill.name),
      name_json(skill.owner), skill.slot.value_or(0),
      word_for(action_words, skill.shift.action).name,
      json_list(
          levels,
          [](const Skill* level) { return std::to_string(level->level ? level->level->rank : 0); }),
      json_list(modifiers, json_string),
      has_range                        ? ""
      : skill.range == Reach::no_range ? "remote"
                                       : "unknown");
}

std::string modifier_json(const Modifier& modifier) {
  return fmt::format(
      R"({{"id":{},"name":{},"isModule":{},"force":{},"weight":{},"beyond":{},"damage":{}}})",
      json_string(modifier.name.id), name_json(modifier.name), modifier.is_module,
      modifier.force_bonus, modifier.weight_bonus, modifier.beyond.value_or(0),
      modifier.damage.per_tile);
}

std::string sources_in(Language language, const Plan& plan) {
  std::string line =
      say(language, "planner.versions"_phrase, describe_versions(plan.versions, language));
  if (!plan.physics_settings.empty())
    line += say(language, "planner.own_physics"_phrase, join(plan.physics_settings, ", "));
  return line;
}

}  // namespace

std::string planner_directory(const PlannerContent& content, const TableSpec& table,
                              const Name& title, const std::vector<Link>& links) {
  const Plan& plan = content.plan;
  const LabelsByLanguage labels = stage_labels_of(content);
  std::vector<SkillLevel> levels;
  for (int rank = 1; rank <= SkillLevel::highest; ++rank) levels.push_back({rank});
  const std::vector<std::pair<std::string_view, std::string>> members{
      {"title", name_json(title)},
      {"note", name_json(table.note)},
      {"sources", in_each_language([&](Language language) { return sources_in(language, plan); })},
      {"filtersCases",
       table.where.uses(Origin::setup) || table.where.uses(Origin::result) ? "true" : "false"},
      {"links", json_list(links,
                          [](const Link& link) {
                            return fmt::format(R"({{"href":{},"title":{}}})",
                                               json_string(link.href), name_json(link.title));
                          })},
      {"levels", json_list(levels,
                           [](SkillLevel level) {
                             return fmt::format(R"({{"key":"{}","label":{}}})", text_of(level),
                                                in_each_language([&](Language language) {
                                                  return label_of(level, language);
                                                }));
                           })},
      {"notes", json_list(Notes::from_bits(~Notes::Bits{0}).list(),
                          [](Note note) { return json_string(word_for(note).label.key); })},
      {"geometries", json_list(plan.geometries, geometry_json)},
      {"modifiers", json_list(plan.modifiers, modifier_json)},
      {"skills", json_list(content.skills,
                           [&](const SkillLevels& skill) { return skill_json(skill, plan); })},
      {"stages", json_list(content.arenas,
                           [&](const Arena* arena) { return stage_json(*arena, plan, labels); })},
      {"enemies", json_list(content.enemies, [](const Enemy* enemy) {
         return fmt::format(R"({{"id":{},"name":{}}})"
                            "\n",
                            json_string(enemy->name.key()), name_json(enemy->name));
       })}};
  std::vector<std::string> entries;
  entries.reserve(members.size());
  for (const auto& [key, json] : members) entries.push_back(fmt::format("\"{}\":{}", key, json));
  return '{' + join(entries, ",\n") + '}';
}

}  // namespace arkshift

#pragma once

#include "site/browser/open_stage.hpp"
#include "site/fall_json.hpp"

// The answers to scripts/planner/core.js, which has their types. They only print what the core
// finds, in its order.
namespace arkshift {

/// A skill as the reader has it. The numbers are places in the model.
struct SkillChoice {
  explicit SkillChoice(const JsonValue& json)
      : skill(json["skill"]),
        rank(json["rank"]),
        modifiers(json["modifiers"].get<std::vector<std::size_t>>()) {}

  std::size_t skill;
  int rank;
  std::vector<std::size_t> modifiers;
};

/// The map, the routes and the enemies, before any skill is chosen.
JsonValue stage_reply(const OpenStage& stage);

/// The stage's summary for some skills, against every enemy or those with one id.
JsonValue summary_reply(OpenStage& stage, const std::vector<SkillChoice>& choices,
                        const std::string& enemy_id);

/// One skill's spots, and for each enemy the guide's row or why there is none.
JsonValue survey_reply(OpenStage& stage, const SkillChoice& choice);

/// The points from which an enemy falls, and its slide. `place` is among that enemy's spots.
JsonValue replay_reply(OpenStage& stage, const SkillChoice& choice, const Enemy& enemy,
                       std::size_t place);

/// The least changes of level, and additions from `offered`, with which an enemy falls reliably.
JsonValue remedies_reply(OpenStage& stage, const SkillChoice& choice, const Enemy& enemy,
                         const std::vector<std::size_t>& offered);

inline JsonValue drop_json(const OpenStage& stage, const Drop& drop) {
  return {{"enemy", stage.place_of(*drop.enemy)},
          {"dropped", drop.dropped},
          {"verdict", drop.verdict},
          {"notes", drop.notes}};
}

inline JsonValue setup_json(const OpenStage& stage, const Setup& setup, std::size_t skill) {
  JsonValue json = stand_json(stage.arena(), *setup.skill, skill, setup);
  json["dropped"] = setup.dropped;
  json["verdict"] = setup.verdict;
  json["notes"] = setup.notes;
  json["blocksOthers"] = setup.blocks_others;
  json["tally"] = json_list(setup.tally(*stage.arena().routes), [&](const auto& count) {
    return std::pair(stage.place_of(*count.first), count.second);
  });
  return json;
}

}  // namespace arkshift

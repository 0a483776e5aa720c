#include "core/falls/advice.hpp"
#include "site/browser/replies.hpp"

namespace arkshift {
namespace {

/// The reader's level, or a fixed squad's. If the stage allows none, any level tells why.
const Skill& chosen_level(const OpenStage& stage, const SkillChoice& choice) {
  const SkillLevels levels = stage.levels_of(choice.skill, choice.rank);
  return levels.empty() ? stage.model().skills[choice.skill].back() : *levels.back();
}

JsonValue spot_json(const OpenStage& stage, const Setup& setup, std::size_t skill) {
  JsonValue json = setup_json(stage, setup, skill);
  const std::vector<TileIndex>* range = range_of(*setup.skill, *stage.arena().ranges);
  json["range"] = json_list(setup.skill->trap ? std::vector{TileIndex{}} : *range,
                            [&](TileIndex tile) { return tile_in_range(setup, tile).centre(); });
  json["drops"] = json_list(setup.drops, [&](const Drop& drop) { return drop_json(stage, drop); });
  return json;
}

JsonValue guide_row(const OpenStage& stage, const EnemyAdvice& advice, std::size_t skill) {
  JsonValue json = stand_json(stage.arena(), *advice.lowest, skill, advice.best);
  json.update(drop_json(stage, advice.best));
  json["spots"] = advice.spots;
  json["points"] = advice.best.points;
  json["pointsInRange"] = advice.best.points_in_range;
  json["reliableRank"] = advice.reliable == nullptr
                             ? JsonValue()
                             : JsonValue(advice.reliable->level.value_or(SkillLevel{0}).rank);
  return json;
}

}  // namespace

JsonValue survey_reply(OpenStage& stage, const SkillChoice& choice) {
  const Skill& skill = chosen_level(stage, choice);
  if (const auto reason = why_no_fall(stage.arena(), skill))
    return {{"reason", *reason}, {"spots", JsonValue::array()}, {"outlooks", JsonValue::array()}};

  OpenStage::Trial& trial = stage.with(choice.modifiers);
  const SkillLevels levels = stage.levels_of(choice.skill);
  const std::vector<Setup> setups =
      setups_of(trial.search, skill, stage.targets(), trial.loadout());
  const SkillAdvice advice = advise_on_skill(trial.search, levels, stage.targets(), trial.loadout(),
                                             {SkillLevel::highest});
  const auto place_of = [&](const Spot& spot) {
    const auto is_there = [&](const Spot& setup) { return setup == spot; };
    return std::find_if(setups.begin(), setups.end(), is_there) - setups.begin();
  };
  const auto outlook_json = [&](const Enemy* enemy) {
    JsonValue json{
        {"enemy", stage.place_of(*enemy)},
        {"spots", json_list(drops_of(trial.search, skill, *enemy, trial.loadout()), place_of)}};
    const auto row =
        std::find_if(advice.enemies.begin(), advice.enemies.end(),
                     [&](const EnemyAdvice& each) { return each.best.enemy == enemy; });
    if (row != advice.enemies.end()) {
      json["lowest"] = guide_row(stage, *row, choice.skill);
    } else {
      json["reason"] = why_no_fall(trial.search, *levels.back(), *enemy, trial.loadout());
    }
    return json;
  };
  return {{"reason", nullptr},
          {"spots",
           json_list(setups,
                     [&](const Setup& setup) { return spot_json(stage, setup, choice.skill); })},
          {"outlooks", json_list(stage.targets(), outlook_json)},
          {"isEndless", stage.is_endless()}};
}

JsonValue replay_reply(OpenStage& stage, const SkillChoice& choice, const Enemy& enemy,
                       std::size_t place) {
  const Skill& skill = chosen_level(stage, choice);
  OpenStage::Trial& trial = stage.with(choice.modifiers);
  const Drop drop = drops_of(trial.search, skill, enemy, trial.loadout())[place];
  const Placement placement = *trial.search.placements_of(skill)[drop.verdict.index];
  Answer answer;
  Trace trace;
  Referee().ask(question_for(trial.arena, skill, enemy, placement), answer, &trace);

  std::vector<Vec2> path{placement.target};
  for (const Trace::Step& step : trace.steps) path.push_back(step.position);
  return {{"points", falling_points(trial.search, skill, trial.loadout(), drop)},
          {"path", path},
          {"milliseconds",
           thousandths(static_cast<double>(trace.steps.size()) / trial.arena.rules.frame_rate)},
          {"length", thousandths(answer.result.path_length)},
          {"effectiveLevel", answer.result.level.value()}};
}

}  // namespace arkshift

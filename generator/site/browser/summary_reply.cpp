#include "core/falls/summary.hpp"
#include "site/browser/replies.hpp"

namespace arkshift {
namespace {

using SkillPlaces = std::map<const Skill*, std::size_t>;

/// Each skill has its own level and modifiers, and to the summary these are the one alternative.
StageAdvice advice_for(OpenStage& stage, const std::vector<SkillChoice>& choices,
                       const std::vector<const Enemy*>& enemies, SkillPlaces& places) {
  const Arena& arena = stage.arena();
  StageAdvice advice{&arena, {SkillLevel::highest}, enemies, {}};
  for (const SkillChoice& choice : choices) {
    const SkillLevels levels = stage.levels_of(choice.skill, choice.rank);
    for (const Skill* level : levels) places[level] = choice.skill;
    if (levels.empty()) continue;
    OpenStage::Trial& trial = stage.with(choice.modifiers);
    SkillAdvice found =
        advise_on_skill(trial.search, levels, enemies, trial.loadout(), advice.highest);
    found.loadout = &arena.geometry->loadouts.front();
    if (!found.enemies.empty()) advice.skills.push_back(std::move(found));
  }
  choose_lines(advice);
  return advice;
}

/// The best fall of each skill that counts nobody, the best first.
std::vector<const EnemyAdvice*> doubtful_falls(const StageAdvice& advice) {
  const auto goes_before = [](const EnemyAdvice& a, const EnemyAdvice& b) {
    return is_better(a.best, b.best);
  };
  std::vector<const EnemyAdvice*> falls;
  for (const SkillAdvice& skill : advice.skills) {
    if (skill.setups.empty())
      falls.push_back(&*std::min_element(skill.enemies.begin(), skill.enemies.end(), goes_before));
  }
  std::stable_sort(falls.begin(), falls.end(), [&](auto a, auto b) { return goes_before(*a, *b); });
  return falls;
}

}  // namespace

JsonValue summary_reply(OpenStage& stage, const std::vector<SkillChoice>& choices,
                        const std::string& enemy_id) {
  const Arena& arena = stage.arena();
  std::vector<const Enemy*> enemies;
  JsonValue reasons = JsonValue::array();
  int spawns = arena.routes->all_traffic().spawns;
  for (const auto& [enemy, source] : arena.residents) {
    if (!enemy_id.empty() && enemy->name.key() != enemy_id) continue;
    if (!enemy_id.empty()) spawns = arena.traffic_of(*enemy).spawns;
    if (const auto reason = why_no_fall(arena, *enemy)) {
      reasons.push_back(*reason);
    } else {
      enemies.push_back(enemy);
    }
  }
  SkillPlaces places;
  const StageAdvice advice = advice_for(stage, choices, enemies, places);
  const auto line_json = [&](const std::vector<const Setup*>& line) {
    return json_list(
        line, [&](const Setup* setup) { return setup_json(stage, *setup, places[setup->skill]); });
  };
  const auto doubtful_json = [&](const EnemyAdvice* fall) {
    JsonValue json = stand_json(arena, *fall->lowest, places[fall->lowest], fall->best);
    json.update(drop_json(stage, fall->best));
    return json;
  };
  const auto lines = advice.lines();
  const JsonValue doubtful = json_list(doubtful_falls(advice), doubtful_json);
  const Setup* best = nullptr;
  for (const std::vector<const Setup*>& line : lines) {
    if (best == nullptr || is_better(*line.front(), *best)) best = line.front();
  }
  return {{"lines", json_list(lines, line_json)},
          {"best", best != nullptr    ? line_json({best})[0]
                   : doubtful.empty() ? JsonValue()
                                      : doubtful[0]},
          {"otherLines", json_list(advice.other_lines(), line_json)},
          {"doubtful", doubtful},
          {"spawns", spawns},
          {"enemiesTried", enemies.size()},
          {"isAnyAllowed", !places.empty()},
          {"reasons", reasons},
          {"isEndless", stage.is_endless()}};
}

}  // namespace arkshift

#include "site/browser/replies.hpp"

namespace arkshift {
namespace {

using ModifierPlaces = std::vector<std::size_t>;

struct Remedy {
  int rank;
  ModifierPlaces added;
};

/// None, each one, and each two of them.
std::vector<ModifierPlaces> small_sets_of(const ModifierPlaces& offered) {
  std::vector<ModifierPlaces> sets{{}};
  for (const std::size_t one : offered) sets.push_back({one});
  for (std::size_t i = 0; i < offered.size(); ++i) {
    for (std::size_t j = i + 1; j < offered.size(); ++j) sets.push_back({offered[i], offered[j]});
  }
  return sets;
}

/// The reader's own level, then those above it, and last those below: a stronger hit can miss.
SkillLevels in_order_of_trying(const OpenStage& stage, const SkillChoice& choice) {
  SkillLevels levels = stage.levels_of(choice.skill);
  const auto own = static_cast<std::ptrdiff_t>(stage.levels_of(choice.skill, choice.rank).size());
  if (own == 0) return levels;
  std::reverse(levels.begin(), levels.begin() + own - 1);
  std::rotate(levels.begin(), levels.begin() + own - 1, levels.end());
  return distinct_levels(std::move(levels));
}

}  // namespace

JsonValue remedies_reply(OpenStage& stage, const SkillChoice& choice, const Enemy& enemy,
                         const ModifierPlaces& offered) {
  const SkillLevels levels = in_order_of_trying(stage, choice);
  std::vector<Remedy> remedies;
  for (const ModifierPlaces& added : small_sets_of(offered)) {
    ModifierPlaces modifiers = choice.modifiers;
    modifiers.insert(modifiers.end(), added.begin(), added.end());
    const auto is_module = [&](std::size_t place) {
      return stage.model().modifiers[place].is_module;
    };
    if (std::count_if(modifiers.begin(), modifiers.end(), is_module) > 1) continue;
    for (const Skill* level : levels) {
      const int rank = level->level ? level->level->rank : choice.rank;
      const auto asks_less = [&](const Remedy& known) {
        return std::max(known.rank, choice.rank) <= std::max(rank, choice.rank) &&
               std::includes(added.begin(), added.end(), known.added.begin(), known.added.end());
      };
      if (std::any_of(remedies.begin(), remedies.end(), asks_less)) continue;
      OpenStage::Trial& trial = stage.with(modifiers);
      const std::vector<Drop> drops = drops_of(trial.search, *level, enemy, trial.loadout());
      if (drops.empty() || !drops.front().verdict.is_reliable()) continue;
      remedies.push_back({rank, added});
      break;
    }
  }
  return json_list(remedies, [](const Remedy& remedy) {
    return JsonValue{{"rank", remedy.rank}, {"modifiers", remedy.added}};
  });
}

}  // namespace arkshift

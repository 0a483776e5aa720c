#include "sweep/drop_survey.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "sweep/referee.hpp"

namespace arkshift {
namespace {

using StanceKey = std::tuple<double, double, Facing>;

StanceKey stance_of(const Site& site) { return {site.position.x, site.position.y, site.facing}; }

bool can_fall(const Enemy& enemy, StageTerms terms) {
  return enemy.body == Body::movable && !terms.flying;
}

/// The ways in which one enemy falls from one stance.
struct Fall {
  Site site;
  std::vector<Vec2> targets;
  Notes notes;
};
using Falls = std::map<StanceKey, Fall>;

class Survey {
 public:
  Survey(const Selection& selection, const Arena& arena)
      : selection_(selection), arena_(arena), referee_(*selection.plan) {
    for (const auto& [enemy, source] : arena.residents) {
      if (!std::binary_search(selection.enemies.begin(), selection.enemies.end(), enemy)) continue;
      residents_.push_back(enemy);
    }
  }

  /// `levels` are the rows of one skill, the lowest level first.
  void add_skill(const std::vector<const Operator*>& levels, std::vector<Drops>& all) {
    std::map<StanceKey, Drops> best;
    for (const Operator* skill : levels) try_weights(*skill, best);

    using Kind = std::tuple<int, std::optional<SkillLevel>, std::vector<const Enemy*>>;
    std::map<Kind, Drops> groups;
    for (auto& [stance, drops] : best) {
      for (const Enemy* enemy : residents_) {
        if (falls(*drops.skill, *enemy).contains(stance)) drops.enemies.push_back(enemy);
      }
      const auto [group, is_new] = groups.try_emplace(
          {-drops.heaviest.value, drops.skill->skill_level, drops.enemies}, drops);
      if (is_new) continue;
      group->second.stances.push_back(drops.stances.front());
      group->second.targets.merge(drops.targets);
      group->second.notes |= drops.notes;
    }
    for (auto& [kind, drops] : groups) all.push_back(std::move(drops));
  }

 private:
  /// Zero, or less if a tag or the stage makes one of the stage's enemies as easy to move as that.
  Weight lightest_weight(const Operator& skill) const {
    const int common_bonus = arena_.terms_for(Enemy()).weight_bonus;
    Weight lightest;
    for (const Enemy* enemy : residents_) {
      const StageTerms terms = arena_.terms_for(*enemy);
      if (!can_fall(*enemy, terms)) continue;
      lightest = std::min(
          lightest, enemy->weight + (terms.weight_bonus - common_bonus - tag_bonus(skill, *enemy)));
    }
    return lightest;
  }

  /// From this weight up, every hit is at the lowest effective level.
  Weight immovable_weight(const Operator& skill) const {
    Force force = skill.force + static_cast<int>(arena_.geometry->force_bonuses[0]);
    for (const Assist& assist : arena_.geometry->assists)
      force = std::max(force, assist.skill.force);
    int tile_bonus = 0;
    if (arena_.stage != nullptr) {
      for (const auto& [tile, bonus] : arena_.stage->force_bonuses)
        tile_bonus = std::max(tile_bonus, bonus);
    }
    const int weight_bonus = static_cast<int>(arena_.geometry->weight_bonuses[0]) +
                             arena_.terms_for(Enemy()).weight_bonus;
    return {force.value + tile_bonus - weight_bonus - EffectiveLevel::lowest};
  }

  /// A lighter enemy can miss a pit that a heavier one finds, so no weight is taken for granted.
  void try_weights(const Operator& skill, std::map<StanceKey, Drops>& best) {
    constexpr int most_weights = 64;  // far more than the levels, a tile's bonus and a penalty span
    const Weight lightest = lightest_weight(skill);
    const Weight top = std::max(lightest, immovable_weight(skill));
    Enemy plain;
    for (plain.weight = top; plain.weight >= std::max(lightest, top + -most_weights);
         --plain.weight.value) {
      for (const auto& [stance, fall] : falls(skill, plain)) {
        const auto known = best.find(stance);
        if (known != best.end() && known->second.heaviest >= plain.weight) continue;
        Drops drops{&skill, plain.weight, plain.weight == top, {fall.site}, {}, {}, fall.notes};
        for (const Vec2 target : fall.targets) drops.targets.emplace(target.x, target.y);
        best[stance] = std::move(drops);
      }
    }
  }

  /// Levels, weights and skills that come to the same effective level share their simulations.
  const Falls& falls(const Operator& skill, const Enemy& enemy) {
    const StageTerms terms = arena_.terms_for(enemy);
    const int force = skill.force.value + tag_bonus(skill, enemy);
    // An assist has a force of its own, and a filter may ask for the bonuses.
    const bool details_matter =
        !arena_.geometry->assists.empty() || selection_.filter->uses(Origin::setup);
    const Key key{skill.shift,
                  skill.range,
                  skill.deploy,
                  (skill.assumed | enemy.assumed).bits(),
                  force - enemy.weight.value - terms.weight_bonus,
                  enemy.body,
                  terms.flying,
                  details_matter ? Details{force, terms.weight_bonus, skill.bonus_tag, enemy.tags}
                                 : Details{}};
    const auto [known, is_new] = known_.try_emplace(key);
    if (is_new && can_fall(enemy, terms)) simulate(skill, enemy, terms, known->second);
    return known->second;
  }

  void simulate(const Operator& skill, const Enemy& enemy, StageTerms terms, Falls& falls) {
    const auto [sites, is_new] = sites_.try_emplace({skill.range, skill.deploy});
    if (is_new) sites->second = sites_for(arena_, skill, selection_.plan->ranges);
    const auto aims = static_cast<std::uint64_t>(arena_.geometry->aim_count());
    Trial trial;
    const Case row{&skill, &enemy, &arena_, &trial};
    for (const Site& site : sites->second) {
      for (std::uint64_t aim = 0; aim < aims; ++aim) {
        trial.placement = placement_at(*arena_.geometry, site, aim);
        if (arena_.rules_out(trial.placement)) continue;
        referee_.set_up(row, terms, trial);
        referee_.simulate(trial);
        if (trial.result.outcome != Outcome::fell || !selection_.filter->admits(Origin::setup, row))
          continue;
        Fall& fall = falls[stance_of(site)];
        fall.site = site;
        fall.targets.push_back(trial.placement.target);
        fall.notes |= trial.assumed;
      }
    }
  }

  using Details = std::tuple<int, int, std::string, std::vector<std::string>>;
  using Key = std::tuple<Shift, std::string, std::optional<Deploy>, std::uint32_t, int, Body, bool,
                         Details>;

  const Selection& selection_;
  const Arena& arena_;
  Referee referee_;
  std::vector<const Enemy*> residents_;
  std::map<std::pair<std::string, std::optional<Deploy>>, std::vector<Site>> sites_;
  std::map<Key, Falls> known_;
};

}  // namespace

bool has_pit(const Arena& arena) {
  if (!arena.terrain) return false;
  const std::vector<Tile>& tiles = arena.terrain->map().tiles;
  return std::find(tiles.begin(), tiles.end(), Tile::pit) != tiles.end();
}

std::vector<Drops> survey_drops(const Selection& selection, const Arena& arena) {
  std::vector<Drops> all;
  if (!has_pit(arena)) return all;
  std::map<std::size_t, std::vector<const Operator*>>
      skills;  // identities follow the config's order
  for (const Operator* skill : selection.skills) skills[skill->skill.identity].push_back(skill);
  Survey survey(selection, arena);
  for (auto& [identity, levels] : skills) {
    std::stable_sort(levels.begin(), levels.end(), [](const Operator* a, const Operator* b) {
      return a->skill_level < b->skill_level;
    });
    survey.add_skill(levels, all);
  }
  return all;
}

}  // namespace arkshift

#include "pits/drop_survey.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/cases/bonuses.hpp"

namespace arkshift {
namespace {

class Survey {
 public:
  Survey(const Selection& selection, DropSearch& search)
      : plan_(*selection.plan),
        search_(search),
        arena_(search.arena()),
        residents_(selected_residents(selection, arena_)) {}

  void add_skill(const SkillLevels& levels, std::vector<Drops>& all) {
    std::map<Spot, Drops> best;
    for (const Attempt& attempt : attempts_of(levels)) note_falls(attempt, best);
    add_residents(best);

    using Kind = std::tuple<int, std::optional<SkillLevel>, std::vector<const Enemy*>>;
    std::map<Kind, Drops> groups;
    for (auto& [spot, drops] : best) {
      const auto [group, is_new] =
          groups.try_emplace({-drops.heaviest.value, drops.skill->level, drops.enemies});
      if (is_new) {
        group->second = std::move(drops);
        continue;
      }
      group->second.spots.push_back(spot);
      std::vector<Vec2>& targets = group->second.targets;
      targets.insert(targets.end(), drops.targets.begin(), drops.targets.end());
      group->second.notes |= drops.notes;
    }
    for (auto& [kind, drops] : groups) {
      std::sort(drops.targets.begin(), drops.targets.end());
      drops.targets.erase(std::unique(drops.targets.begin(), drops.targets.end()),
                          drops.targets.end());
      all.push_back(std::move(drops));
    }
  }

 private:
  struct Attempt {
    const Skill* skill;
    Weight weight;
    bool is_past_all_levels;  // so if it falls, any weight does
  };

  const std::vector<Fall>& falls(const Skill& skill, const Enemy& enemy) {
    const std::vector<Fall>& found = search_.falls(skill, enemy);
    check_frames(search_, plan_, skill, enemy);
    return found;
  }

  void add_residents(std::map<Spot, Drops>& best) {
    std::set<const Skill*> skills;
    for (const auto& [spot, drops] : best) skills.insert(drops.skill);
    for (const Skill* skill : skills) {
      for (const Enemy* enemy : residents_) {
        auto found = best.end();
        for (const Fall& fall : falls(*skill, *enemy)) {
          if (found == best.end() || found->first != fall) found = best.find(fall);
          if (found == best.end() || found->second.skill != skill ||
              (fall.point && !arena_.passes(*enemy, *fall.point)))
            continue;
          std::vector<const Enemy*>& enemies = found->second.enemies;
          if (enemies.empty() || enemies.back() != enemy) enemies.push_back(enemy);
        }
      }
    }
  }

  /// Zero, or less if a tag or the stage makes one of the stage's enemies as easy to move as that.
  Weight lightest_weight(const Skill& skill) const {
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
  Weight immovable_weight(const Skill& skill) const {
    Force force =
        skill.force + skill.talent_bonus + static_cast<int>(arena_.geometry->force_bonuses[0]);
    int weight_bonus = static_cast<int>(arena_.geometry->weight_bonuses[0]) +
                       arena_.terms_for(Enemy()).weight_bonus;
    for (const Modifier* modifier : arena_.geometry->loadouts.front().modifiers) {
      force = force + std::max(modifier->force_bonus, 0);
      weight_bonus += modifier->weight_bonus;
    }
    for (const Assist& assist : arena_.geometry->assists)
      force = std::max(force, assist.skill.force + assist.skill.talent_bonus);
    int tile_bonus = 0;
    if (arena_.stage != nullptr) {
      for (const auto& [tile, bonus] : arena_.stage->force_bonuses)
        tile_bonus = std::max(tile_bonus, bonus);
    }
    return {force.value + tile_bonus - weight_bonus - EffectiveLevel::lowest};
  }

  /// A lighter enemy can miss a pit that a heavier one finds, so no weight is taken for granted.
  /// They come the heaviest first, and then the lowest level, so a spot's first fall is its best.
  std::vector<Attempt> attempts_of(const SkillLevels& levels) const {
    constexpr int most_weights = 64;  // far more than the levels, a tile's bonus and a penalty span
    std::vector<Attempt> attempts;
    for (const Skill* skill : levels) {
      const Weight lightest = lightest_weight(*skill);
      const Weight top = std::max(lightest, immovable_weight(*skill));
      for (Weight weight = top; weight >= std::max(lightest, top + -most_weights); --weight.value)
        attempts.push_back({skill, weight, weight == top});
    }
    std::stable_sort(attempts.begin(), attempts.end(),
                     [](const Attempt& a, const Attempt& b) { return a.weight > b.weight; });
    return attempts;
  }

  void note_falls(const Attempt& attempt, std::map<Spot, Drops>& best) {
    Enemy plain;
    plain.weight = attempt.weight;
    auto current = best.end();  // a spot's falls come together
    for (const Fall& fall : falls(*attempt.skill, plain)) {
      if (current == best.end() || current->first != fall) current = best.try_emplace(fall).first;
      Drops& drops = current->second;
      if (drops.skill == nullptr)
        drops = {attempt.skill, attempt.weight, attempt.is_past_all_levels, {fall}, {}, {}, {}};
      if (drops.skill != attempt.skill || drops.heaviest != attempt.weight) continue;
      drops.targets.push_back(fall.target);
      drops.notes |= fall.notes;
    }
  }

  const Plan& plan_;
  DropSearch& search_;
  const Arena& arena_;
  std::vector<const Enemy*> residents_;
};

}  // namespace

std::vector<Drops> survey_drops(const Selection& selection, const std::vector<SkillLevels>& skills,
                                DropSearch& search) {
  std::vector<Drops> all;

  Survey survey(selection, search);
  for (const SkillLevels& levels : skills) survey.add_skill(levels, all);
  return all;
}

}  // namespace arkshift

#include "wiki/enemy_answer.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <span>

#include "core/cases/bonuses.hpp"
#include "query/skill_level.hpp"
#include "text/number_text.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {
namespace {

/// What a player asks of a push or of a pull.
struct Feat {
  bool is_pull;
  std::string_view branch;  // that is made for it
  Phrase by_branch;
  Phrase by_others;
  Phrase at_best;
  Phrase never;

  bool is_done_in(const Case& row) const {
    return is_moved(row) && (is_pull ? row.answer->result.outcome == Outcome::arrived
                                     : row.answer->result.distance >= 1);
  }
};

constexpr auto feats = std::to_array<Feat>({
    {false, Skill::pusher, "enemies.pushers"_phrase, "enemies.other_pushes"_phrase,
     "enemies.best_push"_phrase, "enemies.no_push"_phrase},
    {true, Skill::hookmaster, "enemies.hookmasters"_phrase, "enemies.other_pulls"_phrase,
     "enemies.best_pull"_phrase, "enemies.no_pull"_phrase},
});

class ShortAnswer {
 public:
  ShortAnswer(const ShiftResults& results, const Enemy& enemy)
      : results_(results), enemy_(enemy), language_(results.language()) {
    const std::vector<SkillLevels> skills = skills_in_reading_order(results.selection());
    for (std::size_t variant = 0; variant < results.variants().size(); ++variant) {
      for (const SkillLevels& levels : skills) {
        for (const Skill* skill : levels) {
          const Case row = results.find(*skill, enemy, results.variants()[variant]);
          if (row.answer != nullptr) tries_.push_back({row, variant});
        }
      }
    }
  }

  std::vector<Cell> lines() const {
    std::optional<int> weakest;
    bool always_moves = true;
    for (const Try& each : tries_) {
      const int force = each.skill->force.value + each.answer->force_bonus;
      if (is_moved(each)) weakest = std::min(force, weakest.value_or(force));
      always_moves = always_moves && is_moved(each);
    }
    if (!weakest) {
      return {sentence(language_, enemy_.body == Body::movable ? "enemies.too_heavy"_phrase
                                                               : "enemies.immovable"_phrase)};
    }
    std::vector<Cell> lines{always_moves ? sentence(language_, "enemies.always_moves"_phrase)
                                         : sentence(language_, "enemies.weakest_force"_phrase,
                                                    worded_force(*weakest, language_))};
    for (const Feat& feat : feats) lines.push_back(line_on(feat));
    std::set<std::string> owners;
    for (const Try& each : tries_) {
      if (tag_bonus(*each.skill, enemy_) > 0 && owners.insert(each.skill->owner.key()).second)
        lines.push_back(
            sentence(language_, "enemies.tag_bonus"_phrase, owner_cell(*each.skill, language_)));
    }
    return lines;
  }

 private:
  struct Try : Case {
    std::size_t variant;

    /// The plain variant before a module, then the lowest level.
    auto cost() const { return std::pair(variant, skill->level.value_or(SkillLevel{1})); }
  };

  Cell line_on(const Feat& feat) const {
    std::vector<Try> moves = tries_;
    std::erase_if(moves, [&](const Try& each) {
      return !is_moved(each) || draws_in(*each.skill) != feat.is_pull;
    });
    if (moves.empty()) return sentence(language_, feat.never);
    const auto is_foreign = [&](const Try& each) { return is_unreleased(*each.skill, language_); };
    const auto keep_if_any = [&](auto holds) {
      if (std::ranges::none_of(moves, holds)) return false;
      std::erase_if(moves, std::not_fn(holds));
      return true;
    };
    const bool is_done = keep_if_any([&](const Try& each) { return feat.is_done_in(each); });
    keep_if_any(std::not_fn(is_foreign));
    if (!is_done) {
      const Try best = std::ranges::max(moves, {}, [](const Try& each) {
        return std::lround(each.answer->result.distance * 100);
      });
      return sentence(language_, feat.at_best, fixed_text(best.answer->result.distance, 2),
                      step_of(best, {named(best, skill_cell(*best.skill, language_))}));
    }
    const bool is_by_branch =
        keep_if_any([&](const Try& each) { return each.skill->branch == feat.branch; });
    return sentence(language_, is_by_branch ? feat.by_branch : feat.by_others, steps_of(moves));
  }

  /// "from Lv4 (Rope, Almond S2); from M3 (…)". Each operator is named once, where she first does
  /// it.
  Cell steps_of(std::vector<Try> moves) const {
    std::ranges::stable_sort(moves, {}, &Try::cost);
    std::set<std::size_t> named_owners;
    std::vector<Cell> steps;
    for (auto first = moves.begin(); first != moves.end();) {
      const auto last = std::ranges::upper_bound(moves, first->cost(), {}, &Try::cost);
      std::vector<Cell> names;
      for (auto each = first; each != last; ++each) {
        const Skill& skill = *each->skill;
        if (!named_owners.insert(skill.owner.identity).second) continue;
        names.push_back(named(*each, owner_among(skill, {first, last})));
      }
      if (!names.empty())
        steps.push_back(
            step_of(*std::ranges::max_element(first, last, {},
                                              [](const Try& each) { return each.skill->level; }),
                    std::move(names)));
      first = last;
    }
    return joined(std::move(steps), "words.group_separator"_phrase.in(language_));
  }

  /// "Weedy S1/S3", or only her name if all her skills do it.
  Cell owner_among(const Skill& skill, std::span<const Try> doers) const {
    if (is_unreleased(skill, language_)) return skill_cell(skill, language_);
    const auto slots_among = [&](std::span<const Try> tries) {
      std::set<std::optional<int>> slots;
      for (const Try& each : tries) {
        if (each.skill->owner.identity == skill.owner.identity) slots.insert(each.skill->slot);
      }
      return slots;
    };
    const std::set<std::optional<int>> slots = slots_among(doers);
    if (slots == slots_among(tries_)) return owner_cell(skill, language_);
    Cell cell = skill_cell(skill, language_);
    for (const std::optional<int> slot : slots) {
      if (slot && slot != skill.slot)
        cell = sentence(language_, "enemies.further_slot"_phrase, cell, *slot);
    }
    return cell;
  }

  static Cell named(const Try& each, Cell name) {
    name.notes = each.answer->notes.without(enemy_notes | condition_notes);
    return name;
  }

  Cell step_of(const Try& first, std::vector<Cell> names) const {
    const Cell variant = results_.label(results_.variants()[first.variant]);
    const auto level = first.skill->level;
    Cell terms = level
                     ? sentence(language_, "enemies.from_level"_phrase, label_of(*level, language_))
                     : sentence(language_, "enemies.any_level"_phrase);
    if (!variant.text.empty())
      terms = sentence(language_, "enemies.with_variant"_phrase, terms, variant);
    return sentence(language_, "enemies.by_whom"_phrase, terms,
                    joined(std::move(names), list_separator.in(language_)));
  }

  const ShiftResults& results_;
  const Enemy& enemy_;
  Language language_;
  std::vector<Try> tries_;
};

}  // namespace

EnemyKinds::EnemyKinds(const Selection& selection) : one_of_each_(selection) {
  for (const Skill* skill : selection.skills) bonus_tags_.insert(skill->bonus_tag);
  std::set<std::string> seen;
  std::erase_if(one_of_each_.enemies, [&](const Enemy* enemy) {
    return enemy->is_stage_only || !seen.insert(kind_of(*enemy)).second;
  });
}

std::string EnemyKinds::kind_of(const Enemy& enemy) const {
  std::string kind = fmt::format("{} {}{}", word_for(body_words, enemy.body).name,
                                 enemy.weight.value, enemy.flying ? " flying" : "");
  for (const std::string& tag : bonus_tags_) kind += enemy.has_tag(tag) ? " +" + tag : "";
  return kind;
}

std::vector<Cell> short_answer(const ShiftResults& results, const Enemy& enemy) {
  return ShortAnswer(results, enemy).lines();
}

}  // namespace arkshift

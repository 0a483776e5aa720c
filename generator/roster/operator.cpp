#include "roster/operator.hpp"

#include <fmt/format.h>

#include "input/text.hpp"
#include "roster/common_keys.hpp"

namespace arkshift {
namespace {

using OperatorKey = EntryKey<Operator>;

constexpr Bounds duration_bounds{0.001, 3600};

Force read_force(const Node& node) {
  if (!node.is_scalar() || parse_number(replace_all(node.text, ",", "."))) {
    return {read_integer(node)};
  }
  if (const Word* word = find_word(force_words, node.text)) {
    return {lowest_worded_force + static_cast<int>(word - force_words.data())};
  }
  throw Error(node.place,
              fmt::format("expected a force as a number or its word, but found {}{}",
                          quote(node.text), hint_for(node.text, names_in(force_words))));
}

/// A key of one action has no value under the other.
Value if_action(Action action, const Operator& entry, Value value) {
  return entry.shift.action == action ? value : Value();
}

template <Action action, auto member, const auto& words>
OperatorKey shift_word_key(Word word, std::string_view help) {
  using Enum = std::remove_reference_t<decltype(Shift().*member)>;
  return {
      word,
      help,
      {ValueType::word, words},
      [](Operator& entry, const Node& node) { entry.shift.*member = read_enum<Enum>(node, words); },
      [](const Operator& entry) {
        return if_action(action, entry, value_of(words, entry.shift.*member));
      }};
}

template <auto member, const Bounds& bounds>
OperatorKey pull_number_key(Word word, std::string_view help) {
  return {
      word,
      help,
      {ValueType::number},
      [](Operator& entry, const Node& node) { entry.shift.*member = read_number(node, bounds); },
      [](const Operator& entry) {
        return if_action(Action::pull, entry, Setting{entry.shift.*member});
      }};
}

std::vector<OperatorKey> skill_keys() {
  constexpr auto skill = &Operator::skill;
  return {
      id_key<Operator, skill>({"skill_id", {"Skill id", "技能ID"}}),
      name_key<Operator, skill>({"skill", {"Skill", "技能"}, "技能名|技能名称|skill name"}),
      translation_key<Operator, skill, Language::en>(
          {"skill_en", {"English skill name", "技能英文名"}}),
      translation_key<Operator, skill, Language::zh>(
          {"skill_zh", {"Chinese skill name", "技能中文名"}, "skill_cn"}),
      translation_key<Operator, skill, Language::ja>(
          {"skill_ja", {"Japanese skill name", "技能日文名"}, "skill_jp"}),
      translation_key<Operator, skill, Language::ko>(
          {"skill_ko", {"Korean skill name", "技能韩文名"}, "skill_kr"}),
      label_key<Operator, &Operator::part>({"part", {"Part", "部分"}},
                                           "Which part of a skill that shifts in several ways."),
      {{"slot", {"Slot", "技能序号"}},
       "The skill's number: 3 for S3.",
       {ValueType::integer},
       [](Operator& entry, const Node& node) {
         entry.slot = read_integer(node, {1, 99});
       },
       [](const Operator& entry) { return entry.slot ? value_of(*entry.slot) : Value(); }},
      {{"skill_level", {"Skill level", "技能等级"}, "level|等级"},
       "1 to 7, or M1 to M3.",
       {ValueType::level},
       [](Operator& entry, const Node& node) { entry.skill_level = read_skill_level(node); },
       [](const Operator& entry) { return entry.skill_level ? *entry.skill_level : Value(); }},
      {{"action", {"Action", "推拉类型"}, "动作|推拉"},
       "Whether the skill pushes or pulls.",
       {ValueType::word, action_words},
       [](Operator& entry, const Node& node) {
         entry.shift.action = read_enum<Action>(node, action_words);
       },
       [](const Operator& entry) { return value_of(action_words, entry.shift.action); }},
      {{"force", {"Force", "力度"}, "力度等级|force level"},
       "The force level, as a number or as the game's word for it.",
       {ValueType::integer},
       [](Operator& entry, const Node& node) { entry.force = read_force(node); },
       [](const Operator& entry) { return value_of(entry.force.value); }},
  };
}

std::vector<OperatorKey> shift_keys() {
  static constexpr Bounds offset_bounds{-1000, 1000};
  return {
      shift_word_key<Action::push, &Shift::direction, direction_words>(
          {"direction", {"Direction", "方向"}}, "The line along which a push acts."),
      shift_word_key<Action::push, &Shift::timing, timing_words>(
          {"timing", {"Timing", "推力类别"}, "时机"}, "A projectile skips one frame of friction."),
      {{"off_axis_penalty", {"Off-axis penalty", "偏轴惩罚"}},
       "The levels that a push loses when it turns relative. Default 2.",
       {ValueType::integer},
       [](Operator& entry, const Node& node) {
         entry.shift.off_axis_penalty = read_integer(node, {0, 1000});
       },
       [](const Operator& entry) {
         return if_action(Action::push, entry, value_of(entry.shift.off_axis_penalty));
       }},
      pull_number_key<&Shift::pull_seconds, duration_bounds>(
          {"pull_seconds", {"Pull seconds", "拉力时长"}},
          "How long a hook pulls at effective level -1 and above. Default 1."),
      pull_number_key<&Shift::weak_pull_seconds, duration_bounds>(
          {"weak_pull_seconds", {"Weak pull seconds", "弱拉力时长"}},
          "How long a hook pulls below that. Default 0.5."),
      pull_number_key<&Shift::pull_offset, offset_bounds>(
          {"pull_offset", {"Pull offset", "拉力点距离"}},
          "Tiles from the operator to the pull point. Default 0.5."),
      {{"stop_radius", {"Stop radius", "急停半径"}},
       "The radius of the stop zone around the operator. Default 0.6708.",
       {ValueType::number},
       [](Operator& entry, const Node& node) {
         const double radius = read_number(node, {0, 1000});
         entry.shift.stop_radius_squared = radius * radius;
       },
       [](const Operator& entry) {
         return if_action(Action::pull, entry, Setting{std::sqrt(entry.shift.stop_radius_squared)});
       }},
      shift_word_key<Action::pull, &Shift::on_arrival, on_arrival_words>(
          {"on_arrival", {"On arrival", "到达后"}}, "A hook holds; a net releases."),
      shift_word_key<Action::pull, &Shift::ease, ease_words>(
          {"ease", {"Ease", "缓动"}}, "The power by which a hook weakens. Default quart."),
  };
}

std::vector<OperatorKey> reach_keys() {
  return {
      {{"bonus_tag", {"Bonus tag", "加成标签"}},
       "The skill has +1 force against enemies with this tag.",
       {},
       [](Operator& entry, const Node& node) { entry.bonus_tag = fold(read_label(node)); },
       [](const Operator& entry) { return value_of(entry.bonus_tag); }},
      {{"deploy", {"Deploy", "部署位"}},
       "The tiles on which the operator can stand.",
       {ValueType::word, deploy_words},
       [](Operator& entry, const Node& node) {
         entry.deploy = read_enum<Deploy>(node, deploy_words);
       },
       [](const Operator& entry) {
         return entry.deploy ? value_of(deploy_words, *entry.deploy) : Value();
       }},
      {{"range", {"Range", "范围"}, "攻击范围"},
       "A range id, or none if the shift does not start at the operator.",
       {},
       [](Operator& entry, const Node& node) { entry.range = fold(read_code(node)); },
       [](const Operator& entry) { return value_of(entry.range); }},
  };
}

}  // namespace

const std::vector<OperatorKey>& Operator::keys() {
  static const std::vector<OperatorKey> all = [] {
    std::vector<OperatorKey> own;
    for (const auto& some : {skill_keys(), shift_keys(), reach_keys()}) {
      own.insert(own.end(), some.begin(), some.end());
    }
    return with_common_keys({"Operator id", "干员ID"}, {"Operator", "干员"}, own);
  }();
  return all;
}

std::string Operator::skill_identity() const {
  return name.key() + '\0' + skill.key() + '\0' + part;
}

std::string Operator::identity_at(std::optional<SkillLevel> level) const {
  return skill_identity() + '\0' + (level ? level->text() : "");
}

std::string Operator::describe(Language language) const {
  std::string text = name.in(language);
  if (!skill.empty()) text += say(language, {", {}", "·{}"}, skill.in(language));
  if (!part.empty()) text += say(language, {" ({})", "（{}）"}, part);
  if (skill_level) text += say(language, {", {}", "（{}）"}, skill_level->label(language));
  return text;
}

}  // namespace arkshift

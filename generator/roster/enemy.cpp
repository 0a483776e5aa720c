#include "roster/enemy.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "roster/common_keys.hpp"

namespace arkshift {
namespace {

using EnemyKey = EntryKey<Enemy>;

template <auto member>
EnemyKey boolean_key(Word word, std::string_view help) {
  return {word,
          help,
          {ValueType::boolean},
          [](Enemy& enemy, const Node& node) { enemy.*member = read_boolean(node); },
          [](const Enemy& enemy) { return Value(enemy.*member); }};
}

std::vector<EnemyKey> own_keys() {
  return {
      {{"enemy_level", {"Enemy level", "敌人级别"}, "level|级别|敌人等级|等级"},
       "The enemy's level in the game's database. Default 0.",
       {ValueType::integer},
       [](Enemy& enemy, const Node& node) {
         enemy.level = read_integer(node, {0, 1000});
       },
       [](const Enemy& enemy) { return value_of(enemy.level); }},
      {{"weight", {"Weight", "重量等级"}, "重量|weight level|mass level"},
       "The weight level.",
       {ValueType::integer},
       [](Enemy& enemy, const Node& node) { enemy.weight = {read_integer(node)}; },
       [](const Enemy& enemy) { return value_of(enemy.weight.value); }},
      {{"body", {"Body", "刚体类型"}, "刚体"},
       "A static body is unbalanced but never moves; an immune one is not even unbalanced.",
       {ValueType::word, body_words},
       [](Enemy& enemy, const Node& node) { enemy.body = read_enum<Body>(node, body_words); },
       [](const Enemy& enemy) { return value_of(body_words, enemy.body); }},
      boolean_key<&Enemy::flying>({"flying", {"Flying", "飞行"}, "是否飞行"},
                                  "Flyers do not fall."),
      {{"rank", {"Rank", "地位"}},
       "The enemy's rank.",
       {ValueType::word, rank_words},
       [](Enemy& enemy, const Node& node) { enemy.rank = &read_word(node, rank_words); },
       [](const Enemy& enemy) { return enemy.rank != nullptr ? enemy.rank : Value(); }},
      {{"tags", {"Tags", "标签"}},
       "The game's tags, such as infection.",
       {},
       [](Enemy& enemy, const Node& node) { enemy.tags = read_tags(node); },
       [](const Enemy& enemy) { return value_of(enemy.tags); }},
      boolean_key<&Enemy::hidden>({"hidden", {"Hidden", "图鉴隐藏"}, "隐藏"},
                                  "The handbook lacks or hides the enemy."),
      {{"caveat", {"Caveat", "注意事项"}},
       "When the enemy's body is not as given.",
       {ValueType::notes, words_for(caveat_notes)},
       [](Enemy& enemy, const Node& node) {
         enemy.caveat = read_notes(node, words_for(caveat_notes));
       },
       [](const Enemy& enemy) { return value_of(enemy.caveat); }},
  };
}

}  // namespace

const std::vector<EnemyKey>& Enemy::keys() {
  static const std::vector<EnemyKey> all =
      with_common_keys({"Enemy id", "敌人ID"}, {"Enemy", "敌人"}, own_keys());
  return all;
}

Enemy Enemy::stand_in(Weight new_weight) const {
  Enemy result = *this;
  result.weight = new_weight;
  result.is_stand_in = true;
  // The traits go into the id, so that two sets of stand-ins can differ in them alone.
  std::string& id = result.name.id;
  id = fmt::format("{}_{}", name.empty() ? "weight" : name.key(), new_weight.value);
  if (body != Body::movable) id += fmt::format("_{}", word_for(body_words, body).name);
  if (flying) id += "_flying";
  for (const std::string& tag : tags) id += "_" + tag;
  if (name.in(Language::en) == name.id) {
    result.name.translation(Language::en) = fmt::format("Weight {}", new_weight.value);
    result.name.translation(Language::zh) = fmt::format("重量等级 {}", new_weight.value);
  }
  return result;
}

bool Enemy::has_tag(const std::string& tag) const {
  return std::find(tags.begin(), tags.end(), tag) != tags.end();
}

std::string Enemy::describe(Language language) const {
  if (level == 0) return name.in(language);
  return fmt::format("{} ({} {})", name.in(language), Phrase{"level", "级别"}.in(language), level);
}

}  // namespace arkshift

#include "roster/notes.hpp"

#include <array>

#include "input/scalars.hpp"
#include "input/text.hpp"

namespace arkshift {
namespace {

struct NoteText {
  Word word;
  Phrase footnote;
};

constexpr std::array<NoteText, 25> note_texts{{
    {{"action", {"action", "推拉类型"}},
     {"Assumed: no source confirms whether this skill pushes or pulls.",
      "假设：没有资料证实该技能是推还是拉。"}},
    {{"force", {"force", "力度"}},
     {"Assumed: no source confirms this skill's force.", "假设：没有资料证实该技能的力度。"}},
    {{"direction", {"direction", "方向"}},
     {"Assumed: no source confirms the direction in which this skill pushes.",
      "假设：没有资料证实该技能的推力方向。"}},
    {{"timing", {"timing", "推力类别"}},
     {"Assumed: no source confirms whether this push lands as a projectile or as an effect. A "
      "projectile goes one frame of movement further.",
      "假设：没有资料证实该推力属于弹道类还是特效类。弹道类会多移动一帧的距离。"}},
    {{"off_axis_penalty", {"off-axis penalty", "偏轴惩罚"}},
     {"Assumed: no source confirms how many levels this push loses off its axis.",
      "假设：没有资料证实该推力偏离朝向时降低的等级。"}},
    {{"pull_seconds", {"pull duration", "拉力时长"}},
     {"Assumed: no source confirms how long this skill pulls.",
      "假设：没有资料证实该技能拉力的持续时间。"}},
    {{"weak_pull_seconds", {"weak pull duration", "弱拉力时长"}},
     {"Assumed: no source confirms how long this skill pulls an enemy that is too heavy by two.",
      "假设：没有资料证实该技能在受力等级为 -2 时拉力的持续时间。"}},
    {{"pull_offset", {"pull point", "拉力点"}},
     {"Assumed: no source confirms the point toward which this skill pulls.",
      "假设：没有资料证实该技能拉力点的位置。"}},
    {{"stop_radius", {"stop radius", "急停半径"}},
     {"Assumed: no source confirms how near the operator this pull stops.",
      "假设：没有资料证实该技能的急停半径。"}},
    {{"on_arrival", {"on arrival", "到达后"}},
     {"Assumed: no source confirms whether this pull lets go when the enemy arrives.",
      "假设：没有资料证实敌人到达后该技能是否松开。"}},
    {{"ease", {"easing", "缓动"}},
     {"Assumed: no source confirms how this pull weakens as the enemy comes nearer.",
      "假设：没有资料证实该拉力随距离衰减的方式。"}},
    {{"bonus_tag", {"bonus tag", "加成标签"}},
     {"Assumed: no source confirms which enemies this skill has extra force against.",
      "假设：没有资料证实该技能对哪些敌人有力度加成。"}},
    {{"deploy", {"deployment", "部署位"}},
     {"Assumed: no source confirms the tiles on which this operator can be deployed.",
      "假设：没有资料证实该干员可部署的地块。"}},
    {{"range", {"range", "范围"}},
     {"Assumed: no source confirms this skill's range.", "假设：没有资料证实该技能的范围。"}},
    {{"slot", {"slot", "技能序号"}},
     {"Assumed: no source confirms this skill's slot.", "假设：没有资料证实该技能的序号。"}},
    {{"weight", {"weight", "重量等级"}},
     {"Assumed: no source confirms this enemy's weight.", "假设：没有资料证实该敌人的重量等级。"}},
    {{"body", {"body", "刚体类型"}},
     {"Assumed: no source confirms whether this enemy can be moved. Unlisted flyers are taken as "
      "static.",
      "假设：没有资料证实该敌人能否被位移。未收录的飞行单位按静态刚体处理。"}},
    {{"flying", {"flying", "飞行"}},
     {"Assumed: no source confirms whether this enemy flies.",
      "假设：没有资料证实该敌人是否飞行。"}},
    {{"tags", {"tags", "标签"}},
     {"Assumed: no source confirms this enemy's tags.", "假设：没有资料证实该敌人的标签。"}},
    {{"rank", {"rank", "地位"}},
     {"Assumed: no source confirms this enemy's rank.", "假设：没有资料证实该敌人的地位。"}},
    {{"hidden", {"hidden", "图鉴隐藏"}},
     {"Assumed: no source confirms whether the handbook shows this enemy.",
      "假设：没有资料证实图鉴是否显示该敌人。"}},
    {{"wall", {"wall", "墙体"}},
     {"Assumed: the enemy meets a wall. It slides as in the game's physics engine, which nobody "
      "has confirmed in the game.",
      "假设：敌人会碰到墙体。沿墙滑动按游戏所用物理引擎计算，尚未在游戏内证实。"}},
    {{"hovering", {"hovering", "近地悬浮"}},
     {"This enemy is immune only while it hovers, which stun, sleep or freeze usually ends.",
      "该敌人仅在近地悬浮时失衡免疫；晕眩、沉睡或冻结通常会解除悬浮。"}},
    {{"sometimes_hovering", {"sometimes hovering", "部分阶段悬浮"}},
     {"This enemy hovers in some phases, and is immune while it does.",
      "该敌人在部分阶段近地悬浮，期间失衡免疫。"}},
    {{"sometimes_immune", {"sometimes immune", "部分阶段免疫"}},
     {"This enemy is immune during a skill or phase.", "该敌人在特定技能或阶段期间失衡免疫。"}},
}};
static_assert(note_texts.size() == static_cast<std::size_t>(Note::sometimes_immune) + 1);

constexpr auto note_words = [] {
  std::array<Word, note_texts.size()> words{};
  for (std::size_t i = 0; i < words.size(); ++i) words[i] = note_texts[i].word;
  return words;
}();

Note note_of(const Word& word) { return static_cast<Note>(&word - note_words.data()); }

}  // namespace

std::vector<Note> Notes::list() const {
  std::vector<Note> notes;
  for (const Word& word : note_words) {
    if (has(note_of(word))) notes.push_back(note_of(word));
  }
  return notes;
}

const Word& word_for(Note note) { return word_for(note_words, note); }

Vocabulary words_for(Notes run) {
  const std::vector<Note> notes = run.list();
  return {&word_for(notes.front()), notes.size()};
}

Phrase footnote_for(Note note) { return note_texts[static_cast<std::size_t>(note)].footnote; }

Notes note_on_key(std::string_view key) {
  for (const Word& word : note_words) {
    if (word.name == key) return {note_of(word)};
  }
  return {};
}

std::string text_of(Notes notes) {
  std::vector<std::string> names;
  for (const Note note : notes.list()) names.emplace_back(word_for(note).name);
  return join(names, ";");
}

Notes read_notes(const Node& node, Vocabulary allowed) {
  Notes notes;
  for (const Node& item : read_list(node)) notes |= {note_of(read_word(item, allowed))};
  return notes;
}

}  // namespace arkshift

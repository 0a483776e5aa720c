#include "formats/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "input/text.hpp"
#include "sweep/referee.hpp"
#include "tables/number_text.hpp"

namespace arkshift {
namespace {

using Lines = std::vector<std::vector<std::string>>;

/// Aligns columns as a terminal shows them. Those from `first_number` on go to the right.
std::string aligned(const Lines& lines, std::size_t first_number) {
  std::vector<std::size_t> widths;
  for (const auto& line : lines) {
    widths.resize(std::max(widths.size(), line.size()));
    for (std::size_t i = 0; i < line.size(); ++i)
      widths[i] = std::max(widths[i], display_width(line[i]));
  }
  std::string text;
  for (const auto& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::string padding(widths[i] - display_width(line[i]), ' ');
      text += "  " + (i >= first_number ? padding + line[i]
                                        : line[i] + (i + 1 < line.size() ? padding : ""));
    }
    text += '\n';
  }
  return text;
}

std::string point_text(Vec2 point) {
  return fmt::format("({}, {})", plain_text(point.x), plain_text(point.y));
}

/// Beside EventKind.
constexpr std::array<Phrase, 12> event_phrases{{
    {"A push lands and unbalances the enemy.", "推力命中，敌人失衡。"},
    {"A hook lands and unbalances the enemy.", "拉力命中，敌人失衡。"},
    {"A hit has no force at its effective level, and does nothing.",
     "该受力等级下力为 0，没有效果。"},
    {"A hit does nothing, as the enemy is immune.", "敌人失衡免疫，没有效果。"},
    {"A net does nothing, as the enemy starts in its stop zone.",
     "敌人已在急停区内，拉网没有效果。"},
    {"A hook has run its time and lets go.", "拉力时间结束，松开敌人。"},
    {"The enemy is in the stop zone, and the only hook brakes it.",
     "敌人进入急停区，且只受一个拉力，速度归零。"},
    {"The enemy is in the stop zone, and the net lets go.", "敌人进入急停区，拉网松开。"},
    {"The enemy meets a wall, and keeps only speed along it.", "敌人碰到墙体，只保留沿墙的速度。"},
    {"The enemy ends the frame over a pit, and falls.", "该帧结束时敌人位于坑上，坠落。"},
    {"The enemy turns immune and stops at once.", "敌人变为失衡免疫，立即停止。"},
    {"The enemy is slow enough, with no hook on it, and regains its balance.",
     "敌人速度足够低且不受拉力，恢复平衡。"},
}};

class Explanation {
 public:
  Explanation(const Case& row, const Scene& scene, const Trace& trace, Language language)
      : row_(row),
        scene_(scene),
        rules_(*scene.rules),
        result_(row.trial->result),
        trace_(trace),
        language_(language) {}

  std::string text() const {
    return setting() + section({"Effective level", "受力等级"}, level()) +
           section({"Rules", "规则"}, rules()) + section({"Outcome", "结果"}, outcome()) +
           section({"Frames", "逐帧记录"}, frames());
  }

 private:
  template <class... Arguments>
  std::string say(Phrase phrase, const Arguments&... arguments) const {
    return arkshift::say(language_, phrase, arguments...);
  }

  template <class Enum>
  std::string_view label(Vocabulary words, Enum value) const {
    return word_for(words, value).label.in(language_);
  }

  std::string section(Phrase heading, const std::string& body) const {
    return "\n" + say(heading) + "\n" + body;
  }

  std::string setting() const {
    const Placement& placement = row_.trial->placement;
    const Arena& arena = *row_.arena;
    std::string ground = say(arena.terrain ? Phrase{"on the map", "自定义地图"}
                                           : Phrase{"on open ground", "空旷地面"});
    if (arena.stage != nullptr) {
      ground = say(arena.geometry->is_challenge
                       ? Phrase{"in {} ({}), challenge mode", "关卡 {}（{}），突袭模式"}
                       : Phrase{"in {} ({})", "关卡 {}（{}）"},
                   arena.stage->name.in(language_), arena.stage->name.id);
    }
    return say({"{} against {}\nOperator at {} facing {}, enemy at {}, {}.\n",
                "{} 对 {}\n干员位于 {}，朝{}；敌人位于 {}；{}。\n"},
               row_.skill->describe(language_), row_.enemy->describe(language_),
               point_text(placement.position), label(facing_words, placement.facing),
               point_text(placement.target), ground);
  }

  std::string level() const {
    const Placement& placement = row_.trial->placement;
    const int tile_bonus = row_.arena->force_bonus_at(placement.position);
    Lines lines;
    int sum = 0;
    const auto add = [&](const std::string& what, int amount, bool always = false) {
      if (always || amount != 0)
        lines.push_back({what, amount == 0 ? "0" : fmt::format("{:+}", amount)});
      sum += amount;
    };
    add(say({"force", "力度"}), row_.skill->force.value, true);
    add(say({"force bonus", "力度加成"}), placement.force_bonus - tile_bonus);
    add(say({"the tile's force bonus", "地块的力度加成"}), tile_bonus);
    add(say({"bonus against {}", "对带 {} 标签敌人的加成"}, row_.skill->bonus_tag),
        tag_bonus(*row_.skill, *row_.enemy));
    add(say({"weight {}", "重量等级 {}"}, row_.enemy->weight.value), -row_.enemy->weight.value,
        true);
    add(say({"weight bonus", "重量加成"}), -placement.weight_bonus);
    add(say({"weight added by the stage", "关卡的重量加成"}),
        placement.weight_bonus - row_.trial->weight_bonus);
    if (result_.deflection != Deflection::none)
      add(say({"off-axis penalty", "偏轴惩罚"}), -row_.skill->shift.off_axis_penalty);
    const int level = result_.level.value();
    lines.push_back(
        {sum == level
             ? say({"effective level", "受力等级"})
             : say({"effective level ({} clamped)", "受力等级（{}，超出范围按边界计）"}, sum),
         std::to_string(level)});
    return aligned(lines, 1);
  }

  std::vector<std::string> push_rules() const {
    const Push push =
        aim_push(rules_, scene_.hits.front(), scene_.target.position, scene_.target.weight);
    std::vector<std::string> lines{
        say({"Direction: {}.", "方向：{}。"}, label(direction_words, push.direction))};
    if (push.deflection == Deflection::too_close) {
      lines[0] += say({" It turned, as the enemy is within {} of the operator.",
                       "敌人与干员的距离在 {} 以内，因而转为径向力。"},
                      plain_text(rules_.too_close));
    } else if (push.deflection == Deflection::off_axis) {
      lines[0] += say({" It turned, as the enemy is not within 45° of the facing.",
                       "敌人不在朝向两侧 45° 以内，因而转为径向力。"});
    }
    if (!result_.had_force || scene_.target.body != Body::movable) return lines;
    lines.push_back(
        say({"Speed: force {} × {} × {} = {} tiles/s.", "速度：力 {} × {} × {} = {} 格/秒。"},
            plain_text(push.force), Rules::push_seconds, plain_text(rules_.move_multiplier),
            plain_text(push.force * Rules::push_seconds * rules_.move_multiplier)));
    lines.push_back(say(row_.skill->shift.timing == Timing::projectile
                            ? Phrase{"Timing: projectile, so it skips the first frame's friction.",
                                     "弹道类：首帧不受摩擦。"}
                            : Phrase{"Timing: effect, so friction acts from the first frame.",
                                     "特效类：首帧即受摩擦。"}));
    return lines;
  }

  std::vector<std::string> pull_rules() const {
    const Hook hook =
        cast_hook(rules_, scene_.hits.front(), scene_.target.position, scene_.target.weight);
    if (!result_.had_force || result_.outcome == Outcome::immune) return {};
    return {say({"The hook pulls toward {} for {} frames, with force {} × (distance / {})^{}.",
                 "拉力指向 {}，持续 {} 帧，大小为 {} ×（距离 / {}）^{}。"},
                point_text(hook.pull_point), hook.release_frame, plain_text(hook.force),
                plain_text(hook.first_distance), static_cast<int>(hook.ease) + 1),
            say({"Its stop zone reaches {} tiles from the operator.", "急停区为干员周围 {} 格。"},
                plain_text(std::sqrt(hook.stop_radius_squared), 4))};
  }

  std::string rules() const {
    std::vector<std::string> lines =
        row_.skill->shift.action == Action::push ? push_rules() : pull_rules();
    if (result_.outcome == Outcome::fixed) {
      lines.push_back(say({"A static body is unbalanced, but never gains speed.",
                           "静态刚体会失衡，但不会获得速度。"}));
    } else if (result_.frames > 0) {
      lines.push_back(say({"Friction takes {} tiles/s off the speed in each frame.",
                           "摩擦使速度每帧降低 {} 格/秒。"},
                          plain_text(rules_.deceleration() / rules_.frame_rate)));
    }
    if (scene_.target.flying && scene_.terrain != nullptr)
      lines.push_back(say({"A flyer does not fall.", "飞行单位不会坠落。"}));
    const auto& events = trace_.events;
    for (std::size_t i = 0; i < events.size(); ++i) {
      const Frame first = events[i].frame;
      while (i + 1 < events.size() && events[i + 1].kind == events[i].kind &&
             events[i + 1].frame == events[i].frame + 1)
        ++i;
      const Phrase when = first == events[i].frame
                              ? Phrase{"Frame {0}: {2}", "第 {0} 帧：{2}"}
                              : Phrase{"Frames {0}–{1}: {2}", "第 {0}–{1} 帧：{2}"};
      lines.push_back(say(when, first, events[i].frame,
                          event_phrases[static_cast<std::size_t>(events[i].kind)].in(language_)));
    }
    return "  " + join(lines, "\n  ") + "\n";
  }

  std::string outcome() const {
    std::string text = say({"  {}: {} tiles, to {}, in {} frames ({} s)\n",
                            "  {}：移动 {} 格，终点 {}，失衡 {} 帧（{} 秒）\n"},
                           label(outcome_words, result_.outcome), fixed_text(result_.distance, 5),
                           point_text(result_.end), result_.frames,
                           fixed_text(static_cast<double>(result_.frames) / rules_.frame_rate, 2));
    for (const Note note : (row_.trial->assumed | row_.enemy->caveat).list())
      text += "  " + say(footnote_for(note)) + "\n";
    return text;
  }

  std::string frames() const {
    Lines lines{{say({"frame", "帧"}), say({"state", "状态"}), "x", "y", say({"speed", "速度"}),
                 say({"force", "力"})}};
    for (const Trace::Step& step : trace_.steps) {
      const bool fell = result_.outcome == Outcome::fell && &step == &trace_.steps.back();
      const Phrase state = fell              ? Phrase{"fell", "坠落"}
                           : step.unbalanced ? Phrase{"unbalanced", "失衡"}
                                             : Phrase{"balanced", "平衡"};
      lines.push_back({std::to_string(step.frame), say(state), fixed_text(step.position.x, 5),
                       fixed_text(step.position.y, 5), fixed_text(step.speed, 4),
                       fixed_text(step.force, 3)});
    }
    return aligned(lines, 2);
  }

  const Case& row_;
  const Scene& scene_;
  const Rules& rules_;
  const Result& result_;
  const Trace& trace_;
  Language language_;
};

}  // namespace

std::string explanation_text(const Case& row, const Scene& scene, const Trace& trace,
                             Language language) {
  return Explanation(row, scene, trace, language).text();
}

std::string map_with_axes(const Board& board, Language language) {
  Lines lines;
  int y = board.map.height;
  for (const std::string& row : rows_of(board)) {
    lines.push_back({std::to_string(--y)});
    for (const char tile : row) lines.back().emplace_back(1, tile);
  }
  lines.push_back({"y/x"});
  for (int x = 0; x < board.map.width; ++x) lines.back().push_back(std::to_string(x));
  return aligned(lines, 0) + say(language, {"  . ground   # solid   O pit   m r a: ground, M R A: "
                                            "solid, for melee, ranged or any operators",
                                            "  . 地面   # 高台或墙   O 坑   m r a 为地面，M R A "
                                            "为高台，依次可部署近战、远程、任意干员"});
}

}  // namespace arkshift

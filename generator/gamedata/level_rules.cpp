#include "gamedata/level_rules.hpp"

#include <algorithm>

#include "gamedata/shapes.hpp"
#include "parse/scalars.hpp"
#include "read/map_text.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

/// "a|b".
std::vector<std::string> ids_in(const std::optional<Json>& list) {
  std::vector<std::string> ids;
  if (!list || !list->is_string()) return ids;
  for (const std::string_view id : split(list->text(), '|')) {
    if (!trim(id).empty()) ids.push_back(clean_id(id, *list));
  }
  if (ids.size() > most_stage_items) list->fail(past_stage_limit("ids", ids.size()));
  return ids;
}

/// A rune of some other difficulty holds in neither mode.
bool rune_holds(const Json& rune, bool challenge) {
  const Json mask = rune["difficultyMask"];
  if (mask.is_string())
    return mask.text() == "ALL" || mask.text() == (challenge ? "FOUR_STAR" : "NORMAL");
  return (static_cast<unsigned>(integer_or_zero(mask)) & (challenge ? 2U : 1U)) != 0;
}

std::vector<Blackboard> runes_called(std::string_view key, const Json& level, bool challenge) {
  std::vector<Blackboard> found;
  for (const Json& rune : short_list(level["runes"])) {
    if (rune["key"].text_or_empty() == key && rune_holds(rune, challenge))
      found.emplace_back(rune["blackboard"]);
  }
  return found;
}

void read_weight_runes(const Json& runes, Stage& stage) {
  for (const Json& rune : short_list(runes)) {
    const std::string_view key = rune["key"].text_or_empty();
    if (key != "ebuff_weight" && key != "enemy_weight_add") continue;
    const Blackboard blackboard(rune["blackboard"]);
    const auto add = blackboard.find("value");
    if (!add) rune["blackboard"].fail("this weight rune has no `value`");
    if (const auto mode = mode_having(rune_holds(rune, false), rune_holds(rune, true))) {
      stage.weight_bonuses.push_back({add->integer(), *mode, ids_in(blackboard.find("enemy")),
                                      ids_in(blackboard.find("enemy_exclude"))});
    }
  }
}

/// "(row,col)". Real levels have a stray bracket.
TileIndex read_location(const std::string& text, const Json& where) {
  const std::string bare = replace_all(replace_all(text, "(", ""), ")", "");
  std::vector<int> numbers;
  for (const std::string_view part : split(bare, ',')) {
    const std::optional<double> number = parse_number(trim(part));
    if (!number || std::abs(*number) > longest_map_side) break;
    numbers.push_back(static_cast<int>(*number));
  }
  if (numbers.size() != 2) where.fail("expected (row,col), but found " + quote(text));
  return {numbers[1], numbers[0]};
}

/// Whether a device or an operator stands on the map from the start.
class PlacedUnits {
 public:
  PlacedUnits(const Json& level, bool challenge) {
    for (const Blackboard& rune : runes_called("level_predefines_enable", level, challenge)) {
      for (const auto& [alias, is_on] : rune.entries()) {
        if (is_on.is_number()) switches_[alias] = is_on.number() != 0;
      }
    }
  }

  bool has(const Json& unit) const {
    const auto found = switches_.find(std::string(unit["alias"].text_or_empty()));
    return found != switches_.end() ? found->second : !is_set(unit["hidden"]);
  }

 private:
  std::map<std::string, bool> switches_;  // by alias
};

std::string unit_id(const Json& unit) {
  return clean_id(unit["inst"]["characterKey"].text(), unit);
}

Device::Kind kind_of_device(std::string_view id) {
  if (id == "trap_001_crate" || id == "trap_027_stone" || id == "trap_032_mound")
    return Device::Kind::obstacle;
  return id == "trap_010_frosts" || id == "trap_011_ore" ? Device::Kind::barrier
                                                         : Device::Kind::other;
}

void read_devices(const Json& level, Stage& stage) {
  const PlacedUnits in_normal(level, false);
  const PlacedUnits in_challenge(level, true);
  for (const Json& unit : short_list(level["predefines"]["tokenInsts"])) {
    const auto mode = mode_having(in_normal.has(unit), in_challenge.has(unit));
    const TileIndex tile = read_position(unit["position"]);
    if (!mode || !stage.board.map.contains(tile) || !unit["inst"].exists()) continue;
    Name name;
    name.id = unit_id(unit);
    stage.devices.push_back({name, tile, kind_of_device(name.id), *mode});
  }
  // As the stage file groups them.
  std::sort(stage.devices.begin(), stage.devices.end(), [](const Device& a, const Device& b) {
    return std::tie(a.name.id, a.mode, a.tile) < std::tie(b.name.id, b.mode, b.tile);
  });
}

void read_class_bans(const Json& runes, Stage& stage) {
  for (const Json& rune : short_list(runes)) {
    // With a `char` it bans only that operator.
    if (rune["key"].text_or_empty() != "char_exclude" ||
        Blackboard(rune["blackboard"]).find("char"))
      continue;
    if (const auto mode = mode_having(rune_holds(rune, false), rune_holds(rune, true))) {
      for (const OperatorClass banned : read_classes(rune["professionMask"]))
        stage.class_bans.push_back({banned, *mode});
    }
  }
}

/// Hidden members count too, as the level's story brings them in.
void read_squad(const Json& level, Stage& stage) {
  const Json limit = level["options"]["characterLimit"];
  if (!is_set(level["options"]["isTrainingLevel"]) && !(limit.exists() && limit.integer() == 0))
    return;
  std::vector<SquadMember>& squad = stage.squad.emplace();
  for (const char* kind : {"characterInsts", "characterCards"}) {
    for (const Json& unit : short_list(level["predefines"][kind])) {
      SquadMember member;
      member.operator_id = unit_id(unit);
      if (const int index = integer_or_zero(unit["skillIndex"]); index >= 0 && index < 99)
        member.slot = index + 1;
      member.level.rank = std::clamp(integer_or_zero(unit["mainSkillLvl"]), 1, SkillLevel::highest);
      if (unit["position"].exists()) {
        member.tile = read_position(unit["position"]);
        member.facing = read_direction(unit["direction"]);
      }
      if (!member.tile || stage.board.map.contains(*member.tile))
        squad.push_back(std::move(member));
    }
  }
}

std::set<TileIndex> closed_tiles(const Json& level, bool challenge) {
  std::set<TileIndex> tiles;
  for (const Blackboard& rune : runes_called("global_forbid_location", level, challenge)) {
    const std::optional<Json> locations = rune.find("location");
    for (const std::string& text : ids_in(locations))
      tiles.insert(read_location(text, locations.value()));
  }
  const PlacedUnits placed(level, challenge);
  for (const char* kind : {"tokenInsts", "characterInsts"}) {
    for (const Json& unit : level["predefines"][kind].items()) {
      if (placed.has(unit)) tiles.insert(read_position(unit["position"]));
    }
  }
  return tiles;
}

}  // namespace

bool ModeRules::allows(const Json& action) const {
  return !absent_groups.contains(std::string(action["hiddenGroup"].text_or_empty()));
}

bool ModeRules::is_optional(const Json& action) const {
  const std::string group(action["hiddenGroup"].text_or_empty());
  return !group.empty() && !enabled_groups.contains(group);
}

std::string ModeRules::sent_for(const std::string& enemy_id) const {
  const auto found = replacements.find(enemy_id);
  return found == replacements.end() ? enemy_id : found->second;
}

ModeRules read_mode_rules(const Json& level, bool challenge) {
  ModeRules rules;
  std::set<std::string> enabled_elsewhere;
  for (const Json& rune : short_list(level["runes"])) {
    const std::string_view key = rune["key"].text_or_empty();
    const bool enables = key == "level_hidden_group_enable";
    const bool holds = rune_holds(rune, challenge);
    if (!enables && !(key == "level_hidden_group_disable" && holds)) continue;
    for (std::string& group : ids_in(Blackboard(rune["blackboard"]).find("key")))
      (!enables ? rules.absent_groups
       : holds  ? rules.enabled_groups
                : enabled_elsewhere)
          .insert(std::move(group));
  }
  for (const std::string& group : enabled_elsewhere) {
    if (!rules.enabled_groups.contains(group)) rules.absent_groups.insert(group);
  }
  for (const Blackboard& rune : runes_called("level_enemy_replace", level, challenge)) {
    const std::vector<std::string> replacement = ids_in(rune.find("value"));
    if (replacement.empty()) continue;
    for (const std::string& id : ids_in(rune.find("key")))
      rules.replacements[id] = replacement.front();
  }
  return rules;
}

std::optional<StageMode> mode_having(bool in_normal, bool in_challenge) {
  if (in_normal) return in_challenge ? StageMode::both : StageMode::normal;
  return in_challenge ? std::optional(StageMode::challenge) : std::nullopt;
}

void read_level_rules(const Json& level, Stage& stage) {
  read_weight_runes(level["runes"], stage);
  read_class_bans(level["runes"], stage);
  read_devices(level, stage);
  read_squad(level, stage);
  const std::set<TileIndex> in_normal = closed_tiles(level, false);
  const std::set<TileIndex> in_challenge = closed_tiles(level, true);
  Board& board = stage.board;
  for (std::size_t i = 0; i < board.buildable.size(); ++i) {
    const TileIndex tile = board.map.tile_at(i);
    const auto mode = mode_having(in_normal.contains(tile), in_challenge.contains(tile));
    if (!mode || !board.buildable[i]) continue;
    if (*mode == StageMode::both) {
      board.buildable[i].reset();
    } else {
      stage.bans.push_back({tile, *mode});
    }
  }
}

}  // namespace arkshift

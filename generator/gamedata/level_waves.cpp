#include "gamedata/level_waves.hpp"

#include <algorithm>

#include "gamedata/level_rules.hpp"
#include "gamedata/shapes.hpp"
#include "read/map_text.hpp"
#include "read/route_text.hpp"

namespace arkshift {
namespace {

/// The game adds kinds of action and checkpoint, so one that is unknown is no fault.
bool is_kind(const Json& json, std::string_view name, int number) {
  return json.is_string() ? json.text() == name : integer_or_zero(json) == number;
}

double read_reach(const Json& json) {
  if (!json.exists()) return 0;
  if (std::abs(json.number()) > longest_map_side) json.fail("this reaches beyond any map");
  return json.number();
}

Vec2 read_displacement(const Json& json) { return {read_reach(json["x"]), read_reach(json["y"])}; }

/// Waits in a row are one.
void add_wait(const Json& time, std::vector<Checkpoint>& checkpoints) {
  if (!time.exists() || time.number() <= 0) return;
  if (checkpoints.empty() || checkpoints.back().kind != Checkpoint::Kind::wait)
    checkpoints.push_back({Checkpoint::Kind::wait, {}, {}});
  double& seconds = checkpoints.back().seconds;
  seconds = std::min(seconds + time.number(), longest_wait_seconds);
}

/// Nothing for a flyer's route, or one that stands off the map.
std::optional<Route> read_walk(const Json& json, const TileMap& map) {
  using Kind = Checkpoint::Kind;
  if (!json.exists() || !is_kind(json["motionMode"], "WALK", 0)) return std::nullopt;
  const Vec2 spread = read_displacement(json["spawnRandomRange"]);
  Route route{read_position(json["startPosition"]),
              {},
              read_position(json["endPosition"]),
              read_displacement(json["spawnOffset"]),
              std::max(std::abs(spread.x), std::abs(spread.y))};
  if (!map.contains(route.start) || !map.contains(route.end)) return std::nullopt;
  for (const Json& checkpoint : short_list(json["checkpoints"])) {
    const Json type = checkpoint["type"];
    const TileIndex tile = read_position(checkpoint["position"]);
    const bool patrols = is_kind(type, "PATROL_MOVE", 8);
    if (is_kind(type, "WAIT_FOR_SECONDS", 1)) {
      add_wait(checkpoint["time"], route.checkpoints);
    } else if (is_kind(type, "DISAPPEAR", 5)) {
      route.checkpoints.push_back({Kind::disappear, {}, {}});
    } else if (is_kind(type, "APPEAR_AT_POS", 6)) {
      if (!map.contains(tile)) return std::nullopt;
      route.checkpoints.push_back({Kind::appear, tile, {}});
    } else if ((patrols || is_kind(type, "MOVE", 0)) && map.contains(tile)) {
      route.checkpoints.push_back({patrols ? Kind::patrol : Kind::move, tile,
                                   read_displacement(checkpoint["reachOffset"])});
    }
  }
  return route;
}

/// Empty unless the action sends an enemy.
std::string enemy_of(const Json& action) {
  const bool sends = is_kind(action["actionType"], "SPAWN", 0);
  return sends && !action["key"].text_or_empty().empty() ? clean_id(action["key"].text(), action)
                                                         : "";
}

/// A random group of one fragment, and one of its alternatives. Zeros for a certain action.
struct Chance {
  int group = 0;
  int choice = 0;
  friend auto operator<=>(Chance, Chance) = default;
};

/// Beside a fragment's actions. The game picks one action of each group, and with it those of the
/// same pack. A group in which only one choice sends anybody is taken as certain.
std::vector<Chance> chances_of(const std::vector<Json>& actions, int& groups_so_far) {
  std::map<std::string_view, std::size_t> leaders;  // by pack
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const std::string_view pack = actions[i]["randomSpawnGroupPackKey"].text_or_empty();
    if (!pack.empty() && !actions[i]["randomSpawnGroupKey"].text_or_empty().empty())
      leaders.emplace(pack, i);
  }
  std::map<std::string_view, std::map<std::size_t, std::vector<std::size_t>>>
      groups;  // by key, then leader
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const auto pack = leaders.find(actions[i]["randomSpawnGroupPackKey"].text_or_empty());
    const std::size_t leader = pack != leaders.end() ? pack->second : i;
    const std::string_view key = actions[leader]["randomSpawnGroupKey"].text_or_empty();
    if (!key.empty() && !enemy_of(actions[i]).empty()) groups[key][leader].push_back(i);
  }
  std::vector<Chance> chances(actions.size());
  for (const auto& [key, choices] : groups) {
    if (choices.size() < 2) continue;
    Chance chance{++groups_so_far, 0};
    for (const auto& [leader, members] : choices) {
      ++chance.choice;
      for (const std::size_t member : members) chances[member] = chance;
    }
  }
  return chances;
}

class WaveReader {
 public:
  /// A branch is played only if something triggers it, and has routes of its own.
  enum class Sender { wave, branch };

  WaveReader(const Json& level, Stage& stage)
      : stage_(stage),
        waves_(stage.waves.value()),
        rules_{read_mode_rules(level, false), read_mode_rules(level, true)},
        routes_{level["routes"].items(), level["extraRoutes"].items()} {}

  void add_fragments(const Json& fragments, Sender sender) {
    for (const Json& fragment : fragments.items()) {
      const std::vector<Json> actions = fragment["actions"].items();
      const std::vector<Chance> chances = chances_of(actions, random_groups_);
      for (std::size_t i = 0; i < actions.size(); ++i) add_action(actions[i], sender, chances[i]);
    }
  }

  void finish() {
    if (counts_.size() > most_stage_items) forget_chances();
    for (const auto& [sent, counts] : counts_) {
      const auto& [id, route, needs_trigger, chance] = sent;
      const int shared = std::min(counts[0], counts[1]);
      for (const auto& [mode, count] : {std::pair(StageMode::both, shared),
                                        {StageMode::normal, counts[0] - shared},
                                        {StageMode::challenge, counts[1] - shared}}) {
        if (count > 0)
          waves_.spawns.push_back(
              {id, count, route, mode, needs_trigger, chance.group, chance.choice});
      }
    }
    add_summoned();
    std::vector<StageEnemy> enemies;
    for (const auto& [id, modes] : presence_) {
      const std::optional<StageMode> mode = mode_having(modes[0], modes[1]);
      if (!mode) continue;
      const auto listed = std::find_if(
          stage_.enemies.begin(), stage_.enemies.end(),
          [&, &wanted = id](const StageEnemy& each) { return each.name.id == wanted; });
      StageEnemy& enemy =
          enemies.emplace_back(listed != stage_.enemies.end() ? *listed : StageEnemy());
      enemy.name.id = id;
      enemy.mode = *mode;
    }
    stage_.enemies = std::move(enemies);
  }

 private:
  using RouteNumber = std::optional<std::size_t>;

  void add_action(const Json& action, Sender sender, Chance chance) {
    const std::string id = enemy_of(action);
    const int count = integer_or_zero(action["count"]);
    if (id.empty() || (count <= 0 && sender == Sender::wave)) return;
    presence_.try_emplace(id);
    for (std::size_t mode = 0; mode < rules_.size(); ++mode) {
      const ModeRules& rules = rules_[mode];
      const std::string sent = rules.sent_for(id);
      presence_[sent][mode] |= rules.allows(action);
      if (!rules.allows(action) || count <= 0) continue;
      const bool needs_trigger = sender == Sender::branch || rules.is_optional(action);
      int& total = counts_[{sent, route_of(action, sender), needs_trigger, chance}][mode];
      if (count > most_spawns_at_once - total) action["count"].fail("this is too many");
      total += count;
    }
  }

  /// A few minigames have more alternatives than a stage file has room for. Then all count.
  void forget_chances() {
    decltype(counts_) merged;
    for (const auto& [sent, counts] : counts_) {
      const auto& [id, route, needs_trigger, chance] = sent;
      std::array<int, 2>& sums = merged[{id, route, needs_trigger, {}}];
      for (std::size_t mode = 0; mode < sums.size(); ++mode)
        sums[mode] = std::min(sums[mode] + counts[mode], most_spawns_at_once);
    }
    counts_ = std::move(merged);
  }

  /// Equal routes are one.
  RouteNumber route_of(const Json& action, Sender sender) {
    const std::vector<Json>& routes = routes_[static_cast<std::size_t>(sender)];
    const int index = integer_or_zero(action["routeIndex"]);
    if (index < 0 || index >= std::ssize(routes)) return std::nullopt;
    const auto [number, is_new] = by_index_.try_emplace({sender, index});
    if (!is_new) return number->second;
    if (auto route = read_walk(routes[static_cast<std::size_t>(index)], stage_.board.map)) {
      const auto [same, is_first] = by_text_.emplace(route_text(*route), waves_.routes.size());
      if (is_first) waves_.routes.push_back(std::move(*route));
      number->second = same->second;
    }
    return number->second;
  }

  /// An enemy that no action names is summoned, in each mode, unless it only replaces another.
  void add_summoned() {
    std::set<std::string> accounted_for;
    for (const auto& [id, modes] : presence_) accounted_for.insert(id);
    for (const ModeRules& rules : rules_) {
      for (const auto& [id, replacement] : rules.replacements) accounted_for.insert(replacement);
    }
    for (const StageEnemy& enemy : stage_.enemies) {
      if (accounted_for.contains(enemy.name.id)) continue;
      for (std::size_t mode = 0; mode < rules_.size(); ++mode)
        presence_[rules_[mode].sent_for(enemy.name.id)][mode] = true;
    }
  }

  Stage& stage_;
  Waves& waves_;
  std::array<ModeRules, 2> rules_;  // this, the counts and the presence: normal, then challenge
  std::array<std::vector<Json>, 2> routes_;  // by sender
  int random_groups_ = 0;
  std::map<std::pair<Sender, int>, RouteNumber> by_index_;
  std::map<std::string, std::size_t> by_text_;
  std::map<std::tuple<std::string, RouteNumber, bool, Chance>, std::array<int, 2>> counts_;
  std::map<std::string, std::array<bool, 2>> presence_;
};

}  // namespace

void read_level_waves(const Json& level, Stage& stage) {
  WaveReader reader(level, stage);
  for (const Json& wave : level["waves"].items())
    reader.add_fragments(wave["fragments"], WaveReader::Sender::wave);
  for (const auto& [name, branch] : level["branches"].members())
    reader.add_fragments(branch["phases"], WaveReader::Sender::branch);
  reader.finish();
  const std::size_t longest = std::max(stage.enemies.size(), stage.waves.value().spawns.size());
  if (longest > most_stage_items)
    level["waves"].fail(past_stage_limit("different spawns", longest));
}

}  // namespace arkshift

#include "plan/arena_builder.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <unordered_map>

#include "input/text.hpp"

namespace arkshift {
namespace {

std::string identity_of(const std::string& id, int level) {
  Enemy enemy;
  enemy.name.id = id;
  enemy.level = level;
  return enemy.identity();
}

bool is_called(const Stage& stage, const std::string& folded_pattern) {
  const std::vector<std::string> names = stage.name.spellings();
  return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
    return fold(name) == folded_pattern ||
           fnmatch(folded_pattern.c_str(), fold(name).c_str(), 0) == 0;
  });
}

std::vector<const Stage*> stages_called(const Node& pattern, const Plan& plan) {
  const std::string folded = fold(pattern.text);
  std::vector<const Stage*> found;
  for (const Stage& stage : plan.stages) {
    if (is_called(stage, folded)) found.push_back(&stage);
  }
  if (found.empty()) {
    std::vector<std::string> names;
    for (const Stage& stage : plan.stages)
      names.insert(names.end(), {stage.name.in(Language::en), stage.name.id});
    throw Error(pattern.place,
                fmt::format("none of the {} at hand is {} (`arkshift import` adds more){}",
                            count_of(plan.stages.size(), "stage"), quote(pattern.text),
                            hint_for(pattern.text, names)));
  }
  std::erase_if(found, [&](const Stage* stage) {
    return plan.server && !is_on_server(stage->servers, *plan.server);
  });
  if (found.empty())
    throw Error(pattern.place, "no import from the chosen `server` had this stage");
  std::stable_sort(found.begin(), found.end(), [](const Stage* a, const Stage* b) {
    return natural_less(a->name.in(Language::en), b->name.in(Language::en));
  });
  return found;
}

class ArenaBuilder {
 public:
  ArenaBuilder(Plan& plan, const ArenaSettings& settings, Diagnostics& diagnostics)
      : plan_(plan), settings_(settings), diagnostics_(diagnostics) {}

  void build() {
    for (const Geometry& geometry : plan_.geometries)
      diagnostics_.attempt([&] { add_arenas(geometry); });
    if (terrains_.empty()) return;
    for (std::size_t i = 0; i < plan_.enemies.size(); ++i) index_[plan_.enemies[i].identity()] = i;
    for (const Arena& arena : plan_.arenas) {
      if (arena.stage == nullptr) continue;
      for (const StageEnemy& enemy : arena.stage->enemies) add_if_inline(enemy, *arena.geometry);
    }
    // Only now is the list of enemies final, and safe to point into.
    for (Arena& arena : plan_.arenas) {
      if (arena.stage != nullptr) find_residents(arena);
    }
  }

 private:
  void add_arenas(const Geometry& geometry) {
    const double stances = static_cast<double>(geometry.positions.size() * geometry.facings.size());
    if (stances * geometry.variation_count() > static_cast<double>(plan_.limits.cases)) {
      throw Error(geometry.place,
                  past_limit("this geometry alone makes more cases", "cases", plan_.limits.cases));
    }
    if (geometry.stages.empty()) add_arena(geometry, nullptr);
    std::set<const Stage*> seen;
    for (const Node& pattern : geometry.stages) {
      for (const Stage* stage : stages_called(pattern, plan_)) {
        if (seen.insert(stage).second) add_arena(geometry, stage);
      }
    }
  }

  void add_arena(const Geometry& geometry, const Stage* stage) {
    Arena arena{&geometry, stage, geometry.terrain, plan_.rules, {}, {}};
    if (stage != nullptr) {
      std::shared_ptr<const Terrain>& terrain = terrains_[stage];
      if (!terrain) terrain = std::make_shared<Terrain>(stage->board.map);
      arena.terrain = terrain;
      if (!settings_.config_sets_multiplier) arena.rules.move_multiplier = stage->move_multiplier;
    }
    check_targets(arena, diagnostics_);
    plan_.arenas.push_back(std::move(arena));
  }

  /// A level has a row of its own only if its weight differs from that of level 0.
  std::string row_for(const StageEnemy& enemy) const {
    const std::string own = identity_of(enemy.name.id, enemy.level);
    const bool exists =
        settings_.listed_enemies.contains(own) || settings_.known_enemies.contains(own);
    return exists ? own : identity_of(enemy.name.id, 0);
  }

  /// An inline enemy takes after its model, and is left out if the config left that out.
  void add_if_inline(const StageEnemy& source, const Geometry& geometry) {
    const std::string identity = row_for(source);
    if (!source.is_inline || !settings_.roster_group || index_.contains(identity) ||
        settings_.listed_enemies.contains(identity)) {
      return;
    }
    Enemy enemy;
    const std::string model = identity_of(source.like, 0);
    if (const auto found = index_.find(model); found != index_.end()) {
      enemy = plan_.enemies[found->second];
    } else if (settings_.listed_enemies.contains(model)) {
      return;
    } else {
      enemy.group = *settings_.roster_group;
      if (source.flying == true) enemy.body = Body::fixed;
      if (!source.flying) enemy.assumed |= {Note::flying};
      enemy.assumed |= {Note::body};
    }
    enemy.name = source.name;
    enemy.weight = source.weight.value_or(enemy.weight);
    enemy.flying = source.flying.value_or(enemy.flying);
    enemy.is_stage_only = true;
    enemy.place = geometry.place;
    index_[enemy.identity()] = plan_.enemies.size();
    plan_.enemies.push_back(std::move(enemy));
  }

  void find_residents(Arena& arena) const {
    for (const StageEnemy& enemy : arena.stage->enemies) {
      const std::string identity = row_for(enemy);
      if (const auto found = index_.find(identity); found != index_.end()) {
        arena.residents.emplace(&plan_.enemies[found->second], &enemy);
      } else if (settings_.roster_group && !enemy.is_inline &&
                 !settings_.listed_enemies.contains(identity)) {
        arena.strangers.push_back(&enemy);
      }
    }
  }

  Plan& plan_;
  const ArenaSettings& settings_;
  Diagnostics& diagnostics_;
  std::map<const Stage*, std::shared_ptr<const Terrain>> terrains_;
  std::unordered_map<std::string, std::size_t> index_;  // of the plan's enemies, by identity
};

}  // namespace

void build_arenas(Plan& plan, const ArenaSettings& settings, Diagnostics& diagnostics) {
  ArenaBuilder(plan, settings, diagnostics).build();
}

}  // namespace arkshift

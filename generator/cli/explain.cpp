#include <fmt/format.h>

#include <algorithm>

#include "cli/job.hpp"
#include "cli/lookup.hpp"
#include "cli/terminal.hpp"
#include "formats/explanation.hpp"
#include "formats/map_picture.hpp"
#include "formats/staged_folder.hpp"
#include "input/text.hpp"
#include "sweep/referee.hpp"
#include "tables/list_order.hpp"
#include "tables/number_text.hpp"

namespace arkshift {
namespace {

namespace fs = std::filesystem;

Node empty_map(const Place& place = {}) {
  Node map;
  map.kind = Node::Kind::map;
  map.place = place;
  return map;
}

/// A flag's value as a geometry's key takes it: "3,2" is the point [3, 2].
Node geometry_value(const std::string& key, const std::string& text) {
  Node node = flag_node(replace_all(key, "_", "-"), text);
  if (key != "position" && key != "target") return node;
  std::string bare = fold(text);
  std::erase_if(bare, [](char c) { return contains("[]() ", {&c, 1}); });
  for (const std::string_view part : split(bare, ','))
    node.items.push_back(Node::scalar(std::string(part), node.place));
  if (node.items.size() != 2) throw Error(node.place, "expected a point as X,Y, such as 3,2");
  node.kind = Node::Kind::list;
  return node;
}

/// The config's geometry that the question starts from, or an empty one.
Node base_geometry(const ExplainOptions& options, const Config& config, const Plan& plan) {
  std::vector<std::string> names;
  for (const Geometry& geometry : plan.geometries) names.push_back(geometry.name);
  const auto nodes = config.root.find("geometries")->one_or_many();
  if (options.geometry) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (fold(names[i]) == fold(*options.geometry)) return nodes[i];
    }
    throw Error(fmt::format("the config has no geometry {}{}", quote(*options.geometry),
                            hint_for(*options.geometry, names)));
  }
  if (options.config.path && names.size() == 1) return nodes.front();
  if (options.config.path && options.geometry_keys.empty()) {
    throw Error("choose one of the config's geometries with --geometry: " + join(names, ", "));
  }
  return empty_map();
}

Node asked_geometry(Node geometry, const ExplainOptions& options, const Operator& skill) {
  const auto& keys = options.geometry_keys;
  if (keys.contains("target")) {
    geometry.erase("start_distance");
    geometry.erase("angle");
  }
  if (keys.contains("start_distance") || keys.contains("angle")) geometry.erase("target");
  if (keys.contains("stage")) geometry.erase("map");
  for (const auto& [key, text] : keys) geometry.set(key, geometry_value(key, text));
  if (keys.contains("challenge") && geometry.find("stage") == nullptr)
    throw Error("--challenge needs --stage");
  if (geometry.find("target") == nullptr && geometry.find("start_distance") == nullptr) {
    // The distances of the default tables.
    geometry.set("start_distance",
                 flag_node("start-distance", skill.shift.action == Action::push ? "1" : "2",
                           " (the default; or give --target X,Y)"));
  }
  geometry.erase("only_stage_enemies");
  return geometry;
}

/// On a stage [0, 0] is nowhere, so the question needs a tile; the map helps to choose one.
void require_position(Config config, Node geometry, Diagnostics& diagnostics) {
  if (geometry.find("stage") == nullptr || geometry.find("position") != nullptr) return;
  geometry.erase("start_distance");
  geometry.erase("angle");
  geometry.set("target", Node::scalar("range"));
  config.root.set("geometries", geometry);
  const std::unique_ptr<Plan> plan = make_plan(config, diagnostics);
  const Stage& stage = *plan->arenas.front().stage;
  throw Error(say(plan->language,
                  {"say where the operator stands in {}, with --position X,Y and --facing:\n{}",
                   "请用 --position X,Y 和 --facing 指定干员在 {} 中的位置与朝向：\n{}"},
                  stage.name.in(plan->language), map_with_axes(stage.board, plan->language)));
}

std::string flags_for(const Arena& arena, const Placement& placement) {
  const auto point = [](Vec2 at) { return plain_text(at.x) + "," + plain_text(at.y); };
  std::string flags = arena.stage != nullptr ? "--stage " + arena.stage->name.id + " " : "";
  flags += fmt::format("--position {} --facing {} ", point(placement.position),
                       word_for(facing_words, placement.facing).name);
  flags += placement.start_distance ? fmt::format("--start-distance {} --angle {}",
                                                  plain_text(*placement.start_distance),
                                                  plain_text(placement.angle.value_or(0)))
                                    : "--target " + point(placement.target);
  if (arena.geometry->force_bonuses.size() > 1) {
    flags += fmt::format(" --force-bonus {}",
                         placement.force_bonus - arena.force_bonus_at(placement.position));
  }
  if (arena.geometry->weight_bonuses.size() > 1)
    flags += fmt::format(" --weight-bonus {}", placement.weight_bonus);
  return flags;
}

std::pair<const Arena*, Placement> only_placement(const Plan& plan, const Operator& skill) {
  constexpr std::size_t most_listed = 12;
  std::vector<std::pair<const Arena*, Placement>> found;
  for (const Arena& arena : plan.arenas) {
    const Block block{&arena, sites_for(arena, skill, plan.ranges),
                      static_cast<std::uint64_t>(arena.geometry->variation_count()), 0};
    for (std::uint64_t index = 0; index < block.size() && found.size() <= most_listed; ++index) {
      if (!arena.rules_out(block.placement(index)))
        found.emplace_back(&arena, block.placement(index));
    }
  }
  if (found.size() == 1) return found.front();
  if (found.empty())
    throw Error("this skill has no tile to aim at there; give --target or --start-distance");
  std::string text = "that leaves several placements; choose one, as in:";
  for (std::size_t i = 0; i < std::min(found.size(), most_listed); ++i)
    text += "\n  " + flags_for(*found[i].first, found[i].second);
  throw Error(text);
}

/// `explain` answers what it is asked, but says where the game would not allow the question.
void warn_if_unreachable(const Plan& plan, const Case& row, Diagnostics& diagnostics) {
  const auto warn = [&](Phrase phrase) { diagnostics.warn(phrase.in(plan.language)); };
  if (row.skill->range == Operator::no_range) {
    warn({"this shift starts at a trap or a summon, so take the operator's position as that one's",
          "该位移以陷阱或召唤物为起点，请把干员位置视为它的位置"});
  }
  const Stage* stage = row.arena->stage;
  if (stage == nullptr) return;
  const Placement& placement = row.trial->placement;
  const TileIndex tile = tile_under(placement.position);
  const TileIndex offset = tile_under(
      to_facing_axes(tile_under(placement.target).centre() - tile.centre(), placement.facing));
  const std::vector<TileIndex>* range = range_of(*row.skill, plan.ranges);
  if (range != nullptr && std::count(range->begin(), range->end(), offset) == 0) {
    warn({"the enemy's tile is outside this skill's range", "敌人所在地块不在该技能的范围内"});
  }
  if (stage->board.map.contains(tile) &&
      !stage->board.can_deploy(row.skill->deploy.value_or(Deploy::any), tile)) {
    warn({"this operator cannot be deployed on that tile", "该干员不能部署在此地块"});
  }
  if (!row.enemy->is_stand_in && !row.arena->residents.contains(row.enemy)) {
    warn({"this enemy does not appear in that stage", "该敌人不在此关卡中出现"});
  }
}

void write_svg(const fs::path& path, const std::string& svg, const Plan& plan) {
  if (is_input(path, plan)) throw Error(path.string() + " is an input of this run");
  if (fs::is_regular_file(path) && path.extension() != ".svg" && fs::file_size(path) > 0)
    throw Error(fmt::format("--svg would overwrite {}, which is not an .svg file", path.string()));
  if (!path.has_filename()) throw Error("--svg needs the name of a file");
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  StagedFolder staged(folder, patience_for(folder));
  staged.outputs().add(path.filename().string(), svg);
  staged.commit({});
  tell("Wrote " + path.string());
}

void explain(const Plan& plan, Case row, const Placement& placement, const ExplainOptions& options,
             Diagnostics& diagnostics) {
  Trial trial;
  trial.placement = placement;
  row.trial = &trial;
  Referee referee(plan);
  Trace trace;
  referee.set_up(row, row.arena->terms_for(*row.enemy), trial);
  referee.simulate(trial, &trace);
  warn_if_unreachable(plan, row, diagnostics);
  tell_warnings(diagnostics);
  if (options.svg) {
    const std::string title =
        row.skill->describe(plan.language) + " → " + row.enemy->describe(plan.language);
    write_svg(*options.svg, path_svg(*row.arena, referee.scene(), trace, title), plan);
  }
  print_result(explanation_text(row, referee.scene(), trace, plan.language));
}

void explain_row(const Plan& plan, const ExplainOptions& options, Diagnostics& diagnostics) {
  if (!options.words.empty() || options.enemy || options.weight || options.geometry ||
      !options.geometry_keys.empty()) {
    throw Error("--row names a whole case, so it takes no operator, enemy or placement");
  }
  const std::vector<Table> tables = prepare_tables(plan, diagnostics, options.table);
  if (tables.size() > 1) throw Error("say which table the row is in, with --table");
  const TableSpec& spec = tables.front().spec();
  if (spec.kind != TableKind::list) {
    throw Error(
        fmt::format("a row of {} sums up many cases; name one by its operator, --enemy or "
                    "--weight, and --geometry",
                    quote(spec.name)));
  }
  const Selection selection(plan, spec.where);
  const CaseSpace space(selection, static_cast<double>(plan.limits.cases));
  Workers workers(Workers::available_threads());
  const auto number =
      static_cast<std::uint64_t>(read_count(flag_node("row", options.row.value_or("")), {1, 1e15}));
  const Run run = case_in_row(spec, space, number, workers);
  explain(plan, {run.skill, run.enemy, run.block->arena, nullptr}, run.block->placement(run.start),
          options, diagnostics);
}

const Enemy& asked_enemy(const Plan& plan, const ExplainOptions& options) {
  if (options.enemy) {
    const auto level =
        options.enemy_level
            ? std::optional(read_integer(flag_node("enemy-level", *options.enemy_level), {0, 1000}))
            : std::nullopt;
    return find_enemy(plan, *options.enemy, level);
  }
  if (options.weight || plan.enemies.size() == 1) return plan.enemies.front();
  throw Error("name the enemy with --enemy, or give its --weight");
}

}  // namespace

ExitStatus run_explain(ExplainOptions options, Diagnostics& diagnostics) {
  std::vector<std::string>& words = options.words;
  if (!options.config.path && !words.empty() &&
      (words[0].ends_with(".yaml") || words[0].ends_with(".yml"))) {
    options.config.path = words[0];
    words.erase(words.begin());
  }
  Config config = choose_config(options.config, diagnostics);
  if (options.rules && config.root.is_map()) {
    const Node* given = config.root.find("physics");
    Node physics = given != nullptr ? *given : empty_map();
    physics.set("rules", flag_node("rules", *options.rules));
    config.root.set("physics", physics);
  }
  const std::unique_ptr<Plan> whole = make_plan(config, diagnostics);
  if (options.row) {
    explain_row(*whole, options, diagnostics);
    return ExitStatus::same;
  }

  // The question becomes a config of its own, so that it is read and run as any other is.
  const Node geometry =
      asked_geometry(base_geometry(options, config, *whole), options, find_skill(*whole, words));
  config.root.erase("tables");
  require_position(config, geometry, diagnostics);
  config.root.set("geometries", geometry);
  if (options.weight) {
    Node stand_in = empty_map();
    stand_in.set("weights", flag_node("weight", *options.weight));
    config.root.set("enemies", stand_in);
  }
  const std::unique_ptr<Plan> plan = make_plan(config, diagnostics);
  const Operator& skill = find_skill(*plan, words);
  const Enemy& enemy = asked_enemy(*plan, options);
  const auto [arena, placement] = only_placement(*plan, skill);
  explain(*plan, {&skill, &enemy, arena, nullptr}, placement, options, diagnostics);
  return ExitStatus::same;
}

}  // namespace arkshift

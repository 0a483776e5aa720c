#include "plan/config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "input/text.hpp"
#include "input/yaml.hpp"
#include "plan/arena_builder.hpp"
#include "plan/entry_list.hpp"
#include "plan/physics_keys.hpp"
#include "plan/wording_keys.hpp"
#include "roster/stage_file.hpp"

namespace arkshift {
namespace {

constexpr SizeLimit config_limit{2, "put long lists of operators or enemies in roster files"};

/// The keys are read in their declared order, and each may rely on those before it.
struct Draft {
  Draft(Plan& made, const InputFolder& beside, Diagnostics& faults)
      : plan(made), folder(beside), diagnostics(faults) {}

  Plan& plan;
  const InputFolder& folder;
  Diagnostics& diagnostics;
  std::optional<InputFolder> gamedata;
  ArenaSettings arenas;
  std::vector<Format> formats = {Format::csv, Format::markdown};
};

const std::vector<Key<Limits>>& limit_keys() {
  static const std::vector<Key<Limits>> keys{
      {"cases", "Cases in a run. Default 1,000,000,000.", Schema::integer(),
       [](Limits& limits, const Node& node) {
         limits.cases = read_count(node, {1, 1e15});
       }},
      {"pivot_cells", "Cells in a pivot, or rows in a sorted list. Default 2,000,000.",
       Schema::integer(),
       [](Limits& limits, const Node& node) {
         limits.pivot_cells = read_count(node, {1, 2e9});
       }},
      {"frames", "Frames in a case. Default 1,000,000.", Schema::integer(),
       [](Limits& limits, const Node& node) {
         limits.frames = read_count(node, {1, 1e12});
       }},
      {"file_mib", "The size of a roster or a gamedata file, in MiB. Default 16.",
       Schema::integer(),
       [](Limits& limits, const Node& node) {
         limits.file.mebibytes = static_cast<std::size_t>(read_count(node, {1, 1024}));
       }},
  };
  return keys;
}

void read_version(Draft& /*draft*/, const Node& node) {
  if (read_integer(node, {1, 1e6}) == 1) return;
  throw Error(node.place, "this config needs a newer arkshift: this one reads version 1");
}

void read_gamedata(Draft& draft, const Node& node) {
  const InputFolder folder = draft.folder.subfolder(replace_all(read_label(node), "\\", "/"));
  Plan& plan = draft.plan;
  const auto files = {forces_file, versions_file,  ranges_file,
                      stages_file, operators_file, enemies_file};
  if (std::none_of(files.begin(), files.end(),
                   [&](const char* file) { return folder.has(file); })) {
    throw Error(
        node.place,
        fmt::format("found no game data in {}; `arkshift import` or `arkshift init` writes it",
                    folder.display_name("")));
  }
  folder.check_is_whole(node.place);
  draft.gamedata = folder;
  plan.gamedata_folder = folder.path_on_disk();
  const auto read = [&](const char* file) {
    return folder.read(file, draft.diagnostics, plan.limits.file, node.place);
  };
  if (folder.has(versions_file))
    plan.versions = read_versions(read(versions_file), draft.diagnostics);
  if (folder.has(forces_file)) {
    const ForceTables forces = read_forces(read(forces_file), draft.diagnostics);
    plan.rules.push_forces = forces.push;
    plan.rules.pull_forces = forces.pull;
    plan.forces_are_from_gamedata = true;
  }
}

void read_physics(Draft& draft, const Node& node) {
  read_keys(node, physics_keys(), "`physics`", draft.plan.rules, draft.diagnostics);
  for (const Key<Rules>& key : physics_keys()) {
    const Node* value = node.find(key.name);
    if (value == nullptr) continue;
    std::vector<std::string> parts;
    for (const Node& part : value->one_or_many()) parts.push_back(fold(trim(part.text)));
    draft.plan.physics_settings.push_back(fmt::format("{}: {}", key.name, join(parts, " ")));
  }
  draft.arenas.config_sets_multiplier = node.find("move_multiplier") != nullptr;
  if (node.find("push_forces") != nullptr || node.find("pull_forces") != nullptr) {
    draft.plan.forces_are_from_gamedata = false;
  }
}

template <class Kind>
void read_entries(Draft& draft, const Node& node, const char* gamedata_file,
                  std::vector<Kind>& entries) {
  const RosterContext context{draft.folder, draft.plan.limits.file,
                              draft.gamedata ? draft.gamedata->display_name(gamedata_file) : ""};
  EntryList<Kind> list(node, context, draft.diagnostics);
  entries = std::move(list.entries());
  if (std::is_same_v<Kind, Enemy>) {
    draft.arenas.listed_enemies = list.listed();
    draft.arenas.roster_group = list.first_file_group();
  } else {
    draft.plan.listed_operators = list.listed();
  }
  const std::optional<Language> server = draft.plan.server;
  if (!server || entries.empty()) return;
  const std::size_t absent = std::erase_if(
      entries, [&](const Kind& entry) { return !is_on_server(entry.servers, *server); });
  if (entries.empty())
    throw Error(node.place, "no import from the chosen `server` had any of these");
  if (absent > 0) {
    draft.diagnostics.warn(node.place,
                           fmt::format("left out {} that no import from the chosen `server` had",
                                       count_of(absent, "row")));
  }
}

void read_geometries(Draft& draft, const Node& node) {
  std::set<std::string> names;
  std::size_t number = 0;
  for (const Node& item : read_some(node)) {
    std::optional<Geometry> geometry = read_geometry(item, ++number, draft.diagnostics);
    if (!geometry) continue;
    if (!names.insert(fold(geometry->name)).second) {
      draft.diagnostics.error(item.place, "two geometries have the name " + quote(geometry->name));
    }
    draft.plan.geometries.push_back(std::move(*geometry));
  }
}

/// Ranges and stages are read only if a geometry needs them: from `gamedata`, else the built-in.
void read_ranges_and_stages(Draft& draft) {
  Plan& plan = draft.plan;
  Diagnostics& diagnostics = draft.diagnostics;
  const InputFolder folder =
      draft.gamedata.value_or(draft.folder.builtin_sibling().subfolder(builtin_gamedata_folder));
  const auto read = [&](const char* file, const Place& asked_at) {
    return folder.read(file, diagnostics, plan.limits.file, asked_at);
  };
  const auto first = [&](auto needs) {
    return std::find_if(plan.geometries.begin(), plan.geometries.end(), needs);
  };
  const auto ranged = first([](const Geometry& each) { return each.aim == Geometry::Aim::range; });
  if (ranged != plan.geometries.end())
    plan.ranges = read_ranges(read(ranges_file, ranged->aim_place), diagnostics);

  std::set<std::string> unknown;
  for (const Operator& skill : plan.operators) {
    if (plan.ranges.empty() || skill.range.empty() || skill.range == Operator::no_range) continue;
    if (plan.ranges.contains(skill.range) || !unknown.insert(skill.range).second) continue;
    diagnostics.warn(
        skill.place,
        fmt::format("{} has no range {}", folder.display_name(ranges_file), quote(skill.range)));
  }

  const auto staged = first([](const Geometry& each) { return !each.stages.empty(); });
  if (staged == plan.geometries.end()) return;
  const Place& place = staged->stages.front().place;
  plan.stages = read_stages(read(stages_file, place), diagnostics);
  if (plan.ranges.empty() && folder.has(ranges_file))
    plan.ranges = read_ranges(read(ranges_file, place), diagnostics);
  if (!draft.gamedata) {
    plan.versions = read_versions(read(versions_file, place), diagnostics);
    std::erase_if(plan.versions,
                  [](const auto& each) { return each.first.first != DataKind::stages; });
  }
  if (!folder.has(enemies_file)) return;
  const Sheet sheet(read(enemies_file, place), EntryReader<Enemy>::key_words(), diagnostics);
  for (const Enemy& enemy : EntryReader<Enemy>::read_roster(sheet, diagnostics)) {
    draft.arenas.known_enemies.insert(enemy.identity());
  }
}

void number_names(Plan& plan) {
  std::unordered_map<std::string, std::size_t> numbers;
  const auto number_of = [&](std::string identity) {
    return numbers.emplace(std::move(identity), numbers.size()).first->second;
  };
  for (Operator& entry : plan.operators) {
    entry.name.identity = number_of(entry.name.key());
    entry.skill.identity = number_of(entry.skill_identity());
  }
  for (Enemy& enemy : plan.enemies) enemy.name.identity = plan.index_of(enemy);
  std::size_t count = 0;
  for (Stage& stage : plan.stages) stage.name.identity = count++;
}

void read_tables(Draft& draft, const Node& node) {
  std::set<std::string> names;
  for (const Node& item : read_some(node)) {
    std::optional<TableSpec> table = read_table(item, draft.plan, draft.formats, draft.diagnostics);
    if (!table) continue;
    // Windows and macOS do not tell Push from push.
    if (!names.insert(fold(table->name)).second) {
      draft.diagnostics.error(item.find("name")->place,
                              "two tables have the file name " + quote(table->name));
    }
    draft.plan.tables.push_back(std::move(*table));
  }
}

Node default_tables(const Place& place) {
  Node table;
  table.kind = Node::Kind::map;
  table.place = place;
  table.set("name", Node::scalar("results", place));
  return table;
}

const std::vector<Key<Draft>>& config_keys() {
  static const auto keys = [] {
    std::vector<Key<Draft>> all{
        {"version", "The config format's version: 1.", Schema::integer(), read_version},
        {"language", "The language of names, headings and words.",
         Schema::word(table_language_words),
         [](Draft& draft, const Node& node) {
           draft.plan.language = read_enum<Language>(node, table_language_words);
         }},
        {"server", "Keep only what this server has.",
         Schema::either(
             {Schema::word(language_words), Schema::one_of({"global", "cn", "jp", "kr"})}),
         [](Draft& draft, const Node& node) {
           draft.plan.server = read_enum<Language>(node, language_words);
         }},
        {"limits", "Raises the limits that guard against a slip.",
         Schema::object(properties_of(limit_keys())),
         [](Draft& draft, const Node& node) {
           read_keys(node, limit_keys(), "`limits`", draft.plan.limits, draft.diagnostics);
         }},
        {"gamedata", "A folder written by import: force tables, ranges, stages, data versions.",
         Schema::text(), read_gamedata},
        {"physics", "Constants that differ from the game's.",
         Schema::object(properties_of(physics_keys())), read_physics},
        {"operators", "Roster files, inline skills and amendments.",
         Schema::one_or_many(Schema::reference("operator")),
         [](Draft& draft, const Node& node) {
           read_entries(draft, node, operators_file, draft.plan.operators);
         }},
        {"enemies", "Roster files, inline enemies, amendments and stand-ins.",
         Schema::one_or_many(Schema::reference("enemy")),
         [](Draft& draft, const Node& node) {
           read_entries(draft, node, enemies_file, draft.plan.enemies);
         }},
        {"geometries", "Where the operator and the enemy stand.",
         Schema::one_or_many(Schema::reference("geometry")), read_geometries},
        {"formats", "For the tables that name none. Default: csv and markdown.",
         Schema::one_or_many(Schema::word(format_words)),
         [](Draft& draft, const Node& node) { draft.formats = read_formats(node); }},
        {"tables", "Default: one list table, results.",
         Schema::one_or_many(Schema::reference("table")), nullptr},
        {"anchors", "Not read: a place to define YAML anchors.", Schema::anything(), nullptr},
    };
    add_wording_keys(all, title_keys, "The heading of the site.",
                     [](Draft& draft) -> Name& { return draft.plan.title; });
    return all;
  }();
  return keys;
}

constexpr std::array<const char*, 3> required_keys{"operators", "enemies", "geometries"};

}  // namespace

Config Config::open(const std::filesystem::path& path, Diagnostics& diagnostics) {
  Config config{InputFolder::on_disk(path.parent_path()), {}};
  if (std::filesystem::is_directory(path)) {
    throw Error(fmt::format("{} is a folder; name the config in it", path.string()));
  }
  config.root =
      read_yaml(config.folder.read(path.filename(), diagnostics, config_limit), diagnostics);
  return config;
}

Config Config::builtin(Diagnostics& diagnostics) {
  Config config{InputFolder::builtin(), {}};
  config.root = read_yaml(config.folder.read(default_config_name, diagnostics), diagnostics);
  return config;
}

std::unique_ptr<Plan> make_plan(const Config& config, Diagnostics& diagnostics) {
  auto plan = std::make_unique<Plan>();
  Draft draft{*plan, config.folder, diagnostics};
  const Node& root = config.root;
  if (root.kind == Node::Kind::empty) throw Error(root.place, "this config is empty");
  const bool has_sound_keys = read_keys(root, config_keys(), "the config", draft, diagnostics);
  const bool has_all = std::all_of(required_keys.begin(), required_keys.end(),
                                   [&](const char* key) { return root.find(key) != nullptr; });
  for (const char* key : required_keys) {
    if (root.is_map()) diagnostics.attempt([&] { required_key(root, key, "the config"); });
  }
  const bool has_arenas = diagnostics.attempt([&] {
    read_ranges_and_stages(draft);
    build_arenas(*plan, draft.arenas, diagnostics);
  });
  plan->is_complete = has_sound_keys && has_all && has_arenas;
  number_names(*plan);

  const Node* tables = root.find("tables");
  if (tables == nullptr || tables->kind != Node::Kind::empty) {
    diagnostics.attempt(
        [&] { read_tables(draft, tables != nullptr ? *tables : default_tables(root.place)); });
  }
  diagnostics.stop_if_failed();
  plan->inputs = config.folder.records();
  return plan;
}

std::string config_schema() {
  const std::vector<std::pair<std::string_view, Schema>> parts{
      {"operator", EntryList<Operator>::schema()},
      {"enemy", EntryList<Enemy>::schema()},
      {"geometry", geometry_schema()},
      {"table", table_schema()},
      {"field", Schema::one_of(field_names())},
      {"where", filter_schema()},
      {"condition", Condition::shared_schema()}};
  std::vector<std::string> definitions;
  definitions.reserve(parts.size());
  for (const auto& [name, schema] : parts)
    definitions.push_back(fmt::format("\"{}\": {}", name, schema.json()));
  return fmt::format(
      "{{\n\"$schema\": \"http://json-schema.org/draft-07/schema#\",\n\"title\": \"arkshift "
      "config\",\n{},\n"
      "\"definitions\": {{\n{}\n}}\n}}\n",
      Schema::object(properties_of(config_keys()), {required_keys.begin(), required_keys.end()})
          .members,
      join(definitions, ",\n"));
}

}  // namespace arkshift

#pragma once

#include <set>

#include "core/cases/arena.hpp"
#include "core/model/mission.hpp"
#include "core/physics/simulation.hpp"
#include "query/entry_key.hpp"
#include "read/game_tables.hpp"
#include "read/stage_groups.hpp"
#include "read/table_spec.hpp"

namespace arkshift {

/// Set well above real use, so that a slip in a range is refused and not run for hours.
struct Limits {
  std::int64_t cases = 1'000'000'000;
  std::int64_t pivot_cells = 2'000'000;
  Frame frames = Simulator::default_frame_limit;
  SizeLimit file;
};

/// The message for a run that would pass the limit `key`.
std::string past_limit(std::string_view what, std::string_view key, std::int64_t limit);

/// From the site to another page.
struct Link {
  Name title;
  std::string href;
};

/// A config, checked and resolved. Its parts point at each other, so it stays where it was made.
struct Plan {
  Plan() = default;
  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;

  Language language = Language::en;
  std::optional<Language> server;  // if the config keeps only what one has
  Name title;
  std::vector<Link> see_also;
  WikiSettings wiki;
  Rules rules;
  bool forces_are_from_gamedata = false;
  std::vector<std::string> physics_settings;  // the config's own, as `key: value`
  Limits limits;
  OutputChoices choices;

  std::vector<Skill> skills;
  std::set<std::string> listed_skills;  // identities, with those that a `where` left out
  std::vector<Enemy> enemies;
  std::vector<Stage> stages;
  StageRoster stage_roster;
  Ranges ranges;
  std::vector<Modifier> modifiers;
  std::vector<Mission> missions;  // these two are read only if a geometry has a stage
  std::vector<StageGroup> stage_groups;
  std::vector<Geometry> geometries;
  std::vector<Place> geometry_places;  // beside them, for messages
  std::vector<Arena> arenas;
  std::vector<TableSpec> tables;
  std::optional<std::string> stdout_table;

  DataVersions versions;
  std::size_t unweighed_enemies = 0;  // in the handbook, with no known weight
  bool is_complete = false;           // false only while faults are being gathered

  /// In any case, as file names go. Null if there is none.
  const TableSpec* find_table(std::string_view name) const;
  std::vector<std::string> table_names() const;

  const Place& place_of(const Geometry& geometry) const {
    return geometry_places[static_cast<std::size_t>(&geometry - geometries.data())];
  }
  std::size_t index_of(const Skill& entry) const {
    return static_cast<std::size_t>(&entry - skills.data());
  }
  std::size_t index_of(const Enemy& enemy) const {
    return static_cast<std::size_t>(&enemy - enemies.data());
  }
  std::size_t index_of(const Arena& arena) const {
    return static_cast<std::size_t>(&arena - arenas.data());
  }
};

}  // namespace arkshift

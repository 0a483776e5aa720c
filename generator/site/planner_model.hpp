#pragma once

#include "core/cases/arena.hpp"

// Both the program and the browser compile this file, so it uses only the core.
namespace arkshift {

/// A stage, as the config has it played.
struct PlayedStage {
  Stage stage;
  Rules rules;
  std::size_t geometry = 0;
  std::vector<std::optional<std::size_t>> roster_rows;  // beside the stage's enemies
};

/// All that a planner's page hands to the core. The page's directory lists the same things in the
/// same order, with their names.
struct PlannerModel {
  std::vector<PlayedStage> stages;
  std::vector<Geometry> geometries;
  std::vector<std::vector<Skill>> skills;  // each one's levels, the lowest first
  std::vector<Enemy> enemies;
  std::vector<Modifier> modifiers;
  Ranges ranges;
  Frame frame_limit = 0;
};

}  // namespace arkshift

#pragma once

#include "core/model/stage.hpp"
#include "parse/files.hpp"

// What the catalogues say of stages, beside their levels.
namespace arkshift {

/// Stages that the game lists together: an episode, an event, or a theme of a mode.
struct StageGroup {
  std::vector<std::string> prefixes;  // of their ids
  Name mode;                          // "Main Theme", "Annihilation"
  Name name;                          // "Break the Ice"; empty if the mode is all that is known
};

/// Puts the file's groups before those that were read earlier, so that they win.
void read_stage_groups(const SourcePtr& source, std::vector<StageGroup>& groups,
                       Diagnostics& diagnostics);

/// The first group that has the stage, or null.
const StageGroup* group_of(const Stage& stage, const std::vector<StageGroup>& groups);

/// The names and titles of the levels that the built-in catalogue knows to have no pit.
const std::vector<Stage>& known_stages_without_pit();

}  // namespace arkshift

#pragma once

#include "core/falls/fall_search.hpp"
#include "site/planner_model.hpp"

namespace arkshift {

/// One stage in one mode. It keeps its searches, so a question asked before costs nothing.
class OpenStage {
 public:
  /// The stage under one choice of modifiers.
  struct Trial {
    Trial(Geometry modified, const Arena& ground, Frame frame_limit);
    const Loadout& loadout() const { return geometry.loadouts.front(); }

    Geometry geometry;
    Arena arena;
    FallSearch search;
  };

  OpenStage(const PlannerModel& model, const PlayedStage& played, bool is_challenge);
  OpenStage(const OpenStage&) = delete;
  OpenStage& operator=(const OpenStage&) = delete;

  const PlannerModel& model() const { return model_; }
  const Arena& arena() const { return arena_; }
  bool is(const PlayedStage& played, bool is_challenge) const {
    return arena_.stage == &played.stage && geometry_.is_challenge == is_challenge;
  }
  std::size_t place_of(const Enemy& enemy) const {
    return static_cast<std::size_t>(&enemy - model_.enemies.data());
  }
  /// Those that some skill might drop.
  const std::vector<const Enemy*>& targets() const { return targets_; }
  /// A skill's levels that the stage allows, and that do not pass `rank` unless its squad is fixed.
  SkillLevels levels_of(std::size_t skill, int rank = SkillLevel::highest) const;
  /// The modifiers are places in the model.
  Trial& with(std::vector<std::size_t> modifiers);
  /// Whether some enemy never came to rest.
  bool is_endless() const;

 private:
  const PlannerModel& model_;
  Geometry geometry_;
  Arena arena_;
  std::vector<const Enemy*> targets_;
  std::map<std::vector<std::size_t>, Trial> trials_;
};

}  // namespace arkshift

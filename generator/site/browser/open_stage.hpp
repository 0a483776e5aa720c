#pragma once

#include "core/falls/advice.hpp"
#include "site/planner_model.hpp"

namespace arkshift {

/// One stage in one mode. It keeps its searches, so a question asked before costs nothing.
class OpenStage {
 public:
  /// The stage under one choice of modifiers.
  struct Trial {
    Trial(Geometry played, const Arena& ground, Frame frame_limit);

    const Loadout& loadout() const { return geometry.loadouts.front(); }

    Geometry geometry;
    Arena arena;
    FallSearch search;
  };

  OpenStage(const PlannerModel& model, const PlayedStage& played, bool is_challenge);
  OpenStage(const OpenStage&) = delete;
  OpenStage& operator=(const OpenStage&) = delete;

  const Arena& arena() const { return arena_; }
  std::size_t number_of(const Enemy& enemy) const {
    return static_cast<std::size_t>(&enemy - model_.enemies.data());
  }

  Trial& with(const std::vector<const Modifier*>& modifiers);

 private:
  const PlannerModel& model_;
  Geometry geometry_;
  Arena arena_;
  std::map<std::vector<const Modifier*>, Trial> trials_;
};

}  // namespace arkshift

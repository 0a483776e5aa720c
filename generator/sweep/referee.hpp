#pragma once

#include "plan/case.hpp"
#include "plan/plan.hpp"

namespace arkshift {

/// Turns cases into scenes and results. Every table, and `explain`, goes through here.
/// One referee serves one thread.
class Referee {
 public:
  explicit Referee(const Plan& plan) : limit_(plan.limits.frames), simulator_(plan.limits.frames) {}

  /// Fills in the trial's bonuses from its placement, and readies the steps below.
  void set_up(const Case& row, StageTerms terms, Trial& trial);

  /// What is known before a frame is stepped.
  void aim(Trial& trial) { trial.result = simulator_.aim(scene_); }

  /// Throws if the case does not end within the limit on frames.
  void simulate(Trial& trial, Trace* trace = nullptr);

  const Scene& scene() const { return scene_; }

 private:
  Frame limit_;
  Simulator simulator_;
  Case row_;
  std::vector<Hit> hits_;
  Scene scene_;
};

/// The force that a skill gains against an enemy's tags.
int tag_bonus(const Operator& skill, const Enemy& enemy);

}  // namespace arkshift

#pragma once

#include "site/browser/open_stage.hpp"
#include "site/browser/reply.hpp"

namespace arkshift {

/// A skill as the reader has it.
struct Choice {
  const OpenStage& field;
  OpenStage::Trial& trial;
  const std::vector<Skill>& levels;
  const Skill& skill;  // one of them
};

/// How many enemies it can drop, for ranking it among the others.
void score_skill(const Choice& choice, Reply& reply);

/// Its spots, the best first, and for each enemy the guide's row or why there is none.
void survey_skill(const Choice& choice, Reply& reply);

/// The path of an enemy's fall from one of the survey's spots, by its place among them.
void replay_fall(const Choice& choice, std::size_t spot, const Enemy& enemy, Reply& reply);

}  // namespace arkshift

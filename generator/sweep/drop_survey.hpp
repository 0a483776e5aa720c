#pragma once

#include <set>

#include "sweep/selection.hpp"

namespace arkshift {

/// The stances on one map from which a skill does equally well at dropping enemies.
struct Drops {
  const Operator* skill = nullptr;  // at the lowest level that drops `heaviest`
  Weight heaviest;
  bool has_no_heaviest = false;  // the config's forces move any weight
  std::vector<Site> stances;
  std::set<std::pair<double, double>> targets;  // where the heaviest may stand
  std::vector<const Enemy*> enemies;            // those of the stage that fall, at that level
  Notes notes;
};

bool has_pit(const Arena& arena);

/// Tries each selected skill from each stance of one arena, at each level and weight. The result
/// is in the order of the skills, and for each skill the heaviest weight first.
std::vector<Drops> survey_drops(const Selection& selection, const Arena& arena);

}  // namespace arkshift

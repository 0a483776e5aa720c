#pragma once

#include <set>
#include <string>
#include <vector>

#include "wiki/shift_results.hpp"

namespace arkshift {

/// Sorts enemies into kinds that every skill of a selection treats alike.
class EnemyKinds {
 public:
  explicit EnemyKinds(const Selection& selection);

  /// No other enemy and no skill's level changes it.
  std::string kind_of(const Enemy& enemy) const;

  /// The selection with the first enemy of each kind.
  const Selection& one_of_each() const { return one_of_each_; }

 private:
  std::set<std::string> bonus_tags_;
  Selection one_of_each_;
};

/// A few sentences on what moves an enemy, and what pulls it all the way from which level, or that
/// nothing does. They hold for its whole kind, and do not name it.
std::vector<Cell> short_answer(const ShiftResults& results, const Enemy& enemy);

}  // namespace arkshift

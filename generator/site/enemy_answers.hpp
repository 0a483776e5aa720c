#pragma once

#include <nlohmann/json_fwd.hpp>

#include "sweep/selection.hpp"
#include "sweep/workers.hpp"

namespace arkshift {

/// Who moves each enemy that the tables page names, of the skills that it lists by weight.
/// Enemies that every skill treats alike are one kind, and share an answer.
class EnemyAnswers {
 public:
  EnemyAnswers(const Plan& plan, const std::vector<const TableSpec*>& tables);

  /// Its place among the answers, if it has one.
  std::optional<std::size_t> kind_of(const Enemy& enemy) const;
  bool empty() const { return kinds_.empty(); }

  /// In the plan's language. scripts/tables/enemy_answer.js has the types.
  nlohmann::json json(Workers& workers) const;

 private:
  const Plan& plan_;
  std::vector<const Skill*> skills_;
  std::vector<const Enemy*> kinds_;  // one of each
  std::map<const Enemy*, std::size_t> places_;
};

}  // namespace arkshift

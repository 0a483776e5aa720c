#pragma once

#include "site/enemy_answers.hpp"
#include "site/planner_content.hpp"

namespace arkshift {

/// In English, in Chinese unless that is the same, and then its other names, for searching.
JsonValue names_json(const Name& name);

/// The names of all that a planner offers, as JSON. scripts/planner/directory.js has the types.
JsonValue planner_directory(const PlannerContent& content, const EnemyAnswers& answers,
                            const TableSpec& table, const Name& title,
                            const std::vector<Link>& links);

}  // namespace arkshift

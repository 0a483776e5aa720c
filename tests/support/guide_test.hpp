#pragma once

#include "support/program_test.hpp"
#include "text/text.hpp"

namespace arkshift::test {

/// For tables of the shipped stages, skills and enemies.
class GuideTest : public ProgramTest {
 protected:
  static Sketch on(const std::string& stages, const std::string& table,
                   const std::string& geometry = "") {
    return {real_operators, real_enemies,
            "[{stage: " + stages +
                ", position: deployable, facing: all, target: route, only_stage_enemies: true" +
                geometry + "}]",
            "tables: [{name: t, " + table + "}]"};
  }

  static std::string spot_of(const Record& row) {
    return row.at("position_x") + "," + row.at("position_y") + " " + row.at("facing");
  }

  static int rank_of(const std::string& level) {
    const int digit = level.back() - '0';
    return contains(level, "M") ? 7 + digit : digit;
  }

  /// Asks `explain` about a row's skill, at `level`, from its spot.
  Finished replay(const Record& row, const std::string& level, const std::string& target) const {
    Arguments arguments{"explain",
                        row.at("operator_id"),
                        row.at("skill_id") + row.at("part"),
                        level,
                        "--enemy",
                        row.at("enemy_id"),
                        "--stage",
                        row.at("stage_id"),
                        "--position",
                        row.at("position_x") + "," + row.at("position_y"),
                        "--target",
                        target};
    if (!row.at("facing").empty())
      arguments.insert(arguments.end(), {"--facing", row.at("facing")});
    if (!row.at("modifiers").empty())
      arguments.insert(arguments.end(), {"--with", replace_all(row.at("modifiers"), ";", ",")});
    return run(arguments);
  }
};

}  // namespace arkshift::test

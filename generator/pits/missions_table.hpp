#pragma once

#include "core/falls/missions.hpp"
#include "pits/flat_table.hpp"

namespace arkshift {

/// Its subject has a skill only if the mission is done.
struct MissionRow : RowSubject {
  const Mission& mission;
  MissionAdvice advice;
  const Name* player = nullptr;

  const Drop& drop() const { return *advice.drop; }
};

MissionRow mission_row(const Mission& mission, const Selection& selection,
                       const std::vector<SkillLevels>& skills, CaseBudget& budget);

/// Empty if the mission is done.
std::string reason_of(const MissionRow& row, Language language);

/// For each mission that needs a fall: the cheapest setup that does it, or why we have none.
std::size_t write_missions(const TableSpec& spec, const Selection& selection, CaseBudget& budget,
                           const TableWriters& writers, Workers& workers);

}  // namespace arkshift

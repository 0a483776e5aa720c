#pragma once

#include <string>
#include <vector>

#include "core/falls/advice.hpp"
#include "tables/presenter.hpp"
#include "tables/section.hpp"

namespace arkshift {

/// Words the advice on each stage as a section that stands alone: its summary, and the rest
/// collapsed.
class GuideSections {
 public:
  GuideSections(const TableSpec& spec, const Selection& selection);

  /// `advice` is what `search` gave. A template gets a second section if challenge mode differs.
  std::vector<TableSection> sections_of(FallSearch& search, const StageAdvice& advice) const;

  /// Those of the selection, and those that the catalogue knows.
  std::vector<const Stage*> stages_without_pit() const;

 private:
  /// What masteries, modules and freezing add.
  struct Upgrades {
    std::vector<Cell> clauses;
    std::vector<Cell> lines;
    std::vector<Cell> frozen_lines;
  };
  struct Challenge;

  std::string heading_of(const Arena& arena) const;
  Upgrades upgrades_of(FallSearch& search, const StageAdvice& advice) const;
  std::vector<Cell> missions_of(FallSearch& search) const;
  Cell absence_of_enemies(const Arena& arena) const;
  Cell planner_link(const Arena& arena) const;
  TableSection section_of(FallSearch& search, const StageAdvice& advice,
                          const Challenge* challenge) const;

  const TableSpec& spec_;
  const Selection& selection_;
  const Plan& plan_;
  Language language_;
  StageLabels labels_;
  std::vector<SkillLevels> skills_;
  bool has_one_geometry_;
};

/// A section's heading, open passages and footnotes, for a terminal.
std::string summary_text(const TableSection& section, Language language);

}  // namespace arkshift

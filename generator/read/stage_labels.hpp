#pragma once

#include <unordered_map>

#include "read/stage_groups.hpp"

namespace arkshift {

/// What readers call each of some stages, so that no two are called alike.
class StageLabels {
 public:
  /// A stage that has no name is called after its group.
  StageLabels(const std::vector<const Stage*>& stages, Language language,
              const std::vector<StageGroup>& groups = {});

  /// "2-8 No Promises", "13-18 Throw Out Your Chest (Adverse Environment)".
  const std::string& heading_of(const Stage& stage) const { return labels_.at(&stage).heading; }

  /// What a cell adds to the code: nothing for 2-8, "Lungmen Downtown" for Yan.
  const std::string& detail_of(const Stage& stage) const { return labels_.at(&stage).detail; }

 private:
  struct Label {
    std::string heading;
    std::string detail;
  };

  std::unordered_map<const Stage*, Label> labels_;
};

/// For a sentence about one stage: its code, and its name too if the code says little.
std::string short_name_of(const Stage& stage, Language language);

}  // namespace arkshift

#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "core/model/name.hpp"
#include "text/diagnostics.hpp"

namespace arkshift {

struct WordedSummary {
  std::string stage;                // its code
  std::vector<std::string> setups;  // in the order of their lines
};

/// By stage id.
using WordedSummaries = std::map<std::string, WordedSummary>;

/// Reads the rows that have a `line` back from a table of setups. Empty if the file is missing.
WordedSummaries read_summaries(const std::filesystem::path& csv, Language language,
                               Diagnostics& diagnostics);

struct SummaryChange {
  std::string stage_id;
  std::string stage;
  std::vector<std::string> gained;
  std::vector<std::string> lost;
};

/// In the order of the stages' codes.
std::vector<SummaryChange> compare_summaries(WordedSummaries before, WordedSummaries after);

}  // namespace arkshift

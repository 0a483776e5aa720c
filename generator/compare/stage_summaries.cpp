#include "compare/stage_summaries.hpp"

#include <algorithm>

#include "compare/grid_file.hpp"
#include "text/text.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {
namespace {

std::vector<std::string> without(std::vector<std::string> all,
                                 const std::vector<std::string>& some) {
  std::erase_if(all, [&](const std::string& each) { return std::ranges::count(some, each) > 0; });
  return all;
}

}  // namespace

WordedSummaries read_summaries(const std::filesystem::path& csv, Language language,
                               Diagnostics& diagnostics) {
  TextPool texts;
  Grid grid(texts);
  if (!std::filesystem::exists(csv) || !read_grid(csv, grid, diagnostics)) return {};
  std::multimap<std::string, std::size_t> rows_by_line;
  for (std::size_t row = 0; row < grid.size(); ++row) {
    if (!grid.text(row, "line").empty()) rows_by_line.emplace(grid.text(row, "line"), row);
  }
  WordedSummaries summaries;
  for (const auto& [line, row] : rows_by_line) {
    const auto word = [&, at = row](Vocabulary words, const std::string& heading) {
      const Word* found = find_word(words, grid.text(at, heading));
      return found == nullptr ? grid.text(at, heading) : std::string(found->label.in(language));
    };
    std::vector<std::string> skill{grid.text(row, "operator"), grid.text(row, "skill"),
                                   grid.text(row, "part"), grid.text(row, "skill_level"),
                                   grid.text(row, "modifiers")};
    std::erase_if(skill, [](const std::string& part) { return part.empty() || part == "none"; });
    WordedSummary& summary = summaries[grid.text(row, "stage_id")];
    summary.stage = grid.text(row, "stage");
    summary.setups.push_back(say(language, "update.setup"_phrase, join(skill, " "),
                                 grid.text(row, "position_x"), grid.text(row, "position_y"),
                                 word(facing_words, "facing"), grid.text(row, "dropped"),
                                 grid.text(row, "spawns")));
  }
  return summaries;
}

std::vector<SummaryChange> compare_summaries(WordedSummaries before, WordedSummaries after) {
  for (const auto& [id, summary] : before) after.try_emplace(id, WordedSummary{summary.stage, {}});
  std::vector<SummaryChange> changes;
  for (const auto& [id, summary] : after) {
    const std::vector<std::string>& old = before[id].setups;
    SummaryChange change{id, summary.stage, without(summary.setups, old),
                         without(old, summary.setups)};
    if (!change.gained.empty() || !change.lost.empty()) changes.push_back(std::move(change));
  }
  std::ranges::stable_sort(changes, natural_less, &SummaryChange::stage);
  return changes;
}

}  // namespace arkshift

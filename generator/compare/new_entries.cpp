#include "compare/new_entries.hpp"

#include <set>

#include "compare/grid_file.hpp"
#include "parse/decoding.hpp"
#include "read/game_tables.hpp"
#include "read/stage_index.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {
namespace {

/// `stem` is `name` for the columns name_en, name_zh and so on.
std::string name_in_row(const Grid& grid, std::size_t row, const std::string& stem,
                        Language language) {
  Name name;
  name.id = grid.text(row, "id");
  for (std::size_t i = 0; i < language_words.size(); ++i)
    name.translations[i] = grid.text(row, stem + "_" + std::string(language_words[i].name));
  return name.in(language);
}

/// Words the first row of each value of the column `id` that the old roster lacks.
template <class Wording>
std::vector<std::string> new_rows(const std::filesystem::path& before,
                                  const std::filesystem::path& after, const std::string& id,
                                  Wording wording) {
  if (!std::filesystem::exists(after)) return {};
  Diagnostics told_by_the_import;
  TextPool texts;
  Grid old_rows(texts);
  Grid rows(texts);
  if (std::filesystem::exists(before)) read_grid(before, old_rows, told_by_the_import);
  read_grid(after, rows, told_by_the_import);
  std::set<std::string> known{""};
  for (std::size_t row = 0; row < old_rows.size(); ++row) known.insert(old_rows.text(row, id));
  std::vector<std::string> found;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (known.insert(rows.text(row, id)).second) found.push_back(wording(rows, row));
  }
  return found;
}

std::vector<Stage> new_pit_stages(const std::filesystem::path& before,
                                  const std::filesystem::path& after) {
  if (!std::filesystem::exists(after)) return {};
  Diagnostics told_by_the_import;
  const auto index_of = [&](const std::filesystem::path& file) {
    return StageIndex(
        decode(file.string(), read_bytes(file, largest_gamedata_file), told_by_the_import),
        told_by_the_import);
  };
  std::set<std::string> known;
  if (std::filesystem::exists(before)) {
    const StageIndex old_stages = index_of(before);
    for (const StageIndex::Item& item : old_stages.items()) known.insert(item.stage.name.id);
  }
  std::vector<Stage> stages =
      index_of(after).read([&](const Stage& stage) { return !known.contains(stage.name.id); });
  std::erase_if(stages, [](const Stage& stage) { return !stage.is_pit_stage(); });
  return stages;
}

}  // namespace

NewEntries new_entries(const std::filesystem::path& before, const std::filesystem::path& after,
                       Language language) {
  const auto enemy = [&](const Grid& grid, std::size_t row) {
    return say(language, "update.enemy"_phrase, name_in_row(grid, row, "name", language),
               grid.text(row, "weight"));
  };
  const auto skill = [&](const Grid& grid, std::size_t row) {
    return say(language, "changes.subject_and_news"_phrase,
               name_in_row(grid, row, "name", language), name_in_row(grid, row, "skill", language));
  };
  return {new_pit_stages(before / stages_file, after / stages_file),
          new_rows(before / enemies_file, after / enemies_file, "id", enemy),
          new_rows(before / operators_file, after / operators_file, "skill_id", skill)};
}

}  // namespace arkshift

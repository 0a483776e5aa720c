#include "cli/staged_rosters.hpp"

#include "cli/job.hpp"
#include "cli/terminal.hpp"
#include "text/builtin_files.hpp"

namespace arkshift {

ImportOptions import_options(const ImportCommandOptions& flags) {
  ImportOptions parsed;
  parsed.prune = flags.prune;
  parsed.pits_only = flags.pits_only;
  if (flags.language)
    parsed.language = read_enum<Language>(flag_node("language", *flags.language), language_words);
  std::vector<Word> kinds(data_kind_words.begin(), data_kind_words.end());
  for (const DataKind in_no_dump : {DataKind::skill_texts, DataKind::later_enemies})
    kinds[static_cast<std::size_t>(in_no_dump)] = {};
  for (const std::string& kind : flags.only)
    parsed.only.insert(read_enum<DataKind>(flag_node("only", kind), kinds));
  return parsed;
}

StagedRosters::StagedRosters(const Dump& dump, const std::filesystem::path& folder,
                             const ImportOptions& options, Diagnostics& diagnostics)
    : staged_(folder, patience_for(folder), diagnostics) {
  // Before they are read, so that whatever is saved from now on counts as an edit.
  for (const BuiltinFile& file : builtin_config_files())
    staged_.expect_as_it_is(std::filesystem::path(file.path).filename().string());
  result_ = import_dump(dump, InputFolder::on_disk(folder), options, diagnostics);
  for (const auto& [name, text] : result_.files) {
    if (staged_.expects(name, Sha256::of_bytes(text))) continue;
    if (result_.to_copy.contains(name)) {
      diagnostics.warn(message("runs.notes_kept"_phrase, name, staged_.keep_copy_of(name)));
    }
    staged_.outputs().add(name, text);
    changed_.push_back(name);
  }
}

void StagedRosters::commit() {
  stop_if_interrupted();
  if (!changed_.empty()) staged_.commit({});
}

}  // namespace arkshift

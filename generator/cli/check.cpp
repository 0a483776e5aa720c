#include <fmt/format.h>

#include <algorithm>

#include "cli/job.hpp"
#include "cli/terminal.hpp"
#include "compare/changelog.hpp"
#include "compare/folder_changes.hpp"
#include "platform/disk.hpp"
#include "platform/folder_lock.hpp"
#include "publish/manifest.hpp"
#include "publish/staged_folder.hpp"

namespace arkshift {
namespace {

namespace fs = std::filesystem;

/// The files that are there, among those that the config makes or the manifest lists.
Hashes present_files(const fs::path& folder, Hashes names, const std::optional<Hashes>& listed) {
  if (listed) names.insert(listed->begin(), listed->end());
  std::erase_if(names, [&](const auto& file) { return !fs::is_regular_file(folder / file.first); });
  for (auto& [name, hash] : names) hash = Sha256::of_file(folder / name);
  return names;
}

FileSet file_set(const fs::path& folder, const Hashes& files) {
  FileSet set{folder, {}};
  for (const auto& [name, hash] : files) set.names.insert(name);
  return set;
}

/// A table too damaged or too large to compare by key is still out of date.
std::vector<Change> changes_between(const FileSet& before, const FileSet& after) {
  try {
    Diagnostics unheard;
    return compare_folders(before, after, Language::en, unheard);
  } catch (const Error& error) {
    tell(fmt::format("note: the tables cannot be compared by key:\n{}", error.what()));
    return {};
  }
}

}  // namespace

ExitStatus run_check(const TableOptions& options, Diagnostics& diagnostics) {
  catch_interrupts();
  Job job(options, diagnostics);
  tell_warnings(diagnostics);
  const fs::path folder = options.folder;
  const ScratchFolder scratch;
  Outputs outputs(scratch.path(), {});
  job.write(outputs);
  Hashes fresh = outputs.hashes();
  fresh.erase(manifest_name);

  const Descriptor lock = lock_folder(folder, Access::read, patience_for(folder));
  const std::optional<Hashes> listed = read_manifest(folder, diagnostics);
  const Hashes present = present_files(folder, fresh, listed);
  stop_if_interrupted();
  const bool was_cut_short = fs::exists(folder / commit_folder_name);
  tell_warnings(diagnostics);
  if (present == fresh && listed == fresh && !was_cut_short) {
    print_result(changelog_text({}, Language::en));
    tell(fmt::format("The tables in {} are current", folder.string()));
    return ExitStatus::same;
  }

  std::vector<Change> changes =
      changes_between(file_set(folder, present), file_set(scratch.path(), fresh));
  stop_if_interrupted();
  if (changes.empty()) {
    for (const auto& [name, hash] : fresh) {
      if (!present.contains(name) || present.at(name) != hash)
        changes.push_back(file_change(Change::Kind::changed, name, Language::en));
    }
  }
  if (changes.empty())
    changes.push_back(file_change(listed ? Change::Kind::changed : Change::Kind::added,
                                  manifest_name, Language::en));
  print_result(changelog_text(std::move(changes), Language::en));
  if (was_cut_short || (listed && *listed != present)) {
    tell("The files do not match their manifest: one was edited, or a run was cut short");
  }
  const std::string_view language = word_for(language_words, job.plan().language).name;
  if (const auto recorded = recorded_language(folder); recorded && *recorded != language) {
    tell(fmt::format(
        "They were made in another language; to check them in theirs, add --language {}",
        *recorded));
  }
  tell(
      fmt::format("The tables in {} are not current; the same command with `generate` in place of "
                  "`check` renews them",
                  folder.string()));
  return ExitStatus::different;
}

}  // namespace arkshift

#include "cli/staged_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/terminal.hpp"
#include "platform/disk.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

namespace fs = std::filesystem;

/// The copies of what a person wrote among the files that a run replaces or removes.
struct KeptCopies {
  std::vector<std::string> of_strangers;  // which no manifest lists, such as a home page
  std::vector<std::string> of_edits;
};

KeptCopies keep_own_work(StagedFolder& staged, const fs::path& folder, const Hashes& doomed,
                         const Hashes& earlier) {
  KeptCopies copies;

  for (const auto& [name, new_hash] : doomed) {
    if (!fs::is_regular_file(folder / name)) continue;
    const std::string hash = Sha256::of_file(folder / name);
    const auto listed = earlier.find(name);
    if (hash == new_hash || (listed != earlier.end() && hash == listed->second)) continue;
    (listed == earlier.end() ? copies.of_strangers : copies.of_edits)
        .push_back(staged.keep_copy_of(name));
  }
  return copies;
}

void warn_of(const KeptCopies& copies, Diagnostics& diagnostics) {
  if (!copies.of_strangers.empty()) {
    diagnostics.warn("replaced files that no earlier run had written; they are kept as " +
                     join(copies.of_strangers, ", "));
  }
  if (!copies.of_edits.empty()) {
    diagnostics.warn("files were edited since the last run wrote them; your edits are kept as " +
                     join(copies.of_edits, ", "));
  }
}

}  // namespace

StagedTables::StagedTables(const Job& job, fs::path folder, Diagnostics& diagnostics)
    : folder_(std::move(folder)),
      staged_(folder_, patience_for(folder_)),
      manifest_(read_manifest(folder_, diagnostics)),
      rows_(job.write(staged_.outputs())),
      files_(staged_.outputs().hashes()) {
  for (const auto& [name, hash] : files_) {
    if (!is_input(folder_ / name, job.config())) continue;
    throw Error(fmt::format(
        "{} is an input of this run, and would be overwritten; rename the table or choose "
        "another folder",
        (folder_ / name).string()));
  }
  for (const auto& [name, hash] : manifest_.value_or(Hashes())) {
    const fs::path path = folder_ / name;
    if (!files_.contains(name) && fs::is_regular_file(path) && !is_input(path, job.config()))
      stale_.push_back(name);
  }
}

bool StagedTables::is_current() const {
  return stale_.empty() && std::ranges::all_of(files_, [&](const auto& file) {
           const fs::path path = folder_ / file.first;
           return fs::is_regular_file(path) && Sha256::of_file(path) == file.second;
         });
}

void StagedTables::commit(Diagnostics& diagnostics) {
  const Hashes earlier = manifest_.value_or(Hashes());
  std::vector<std::string> lost_links;
  Hashes doomed = files_;
  if (manifest_) doomed.erase(manifest_name);
  for (const std::string& name : stale_) {
    const fs::path path = folder_ / name;
    doomed[name] = earlier.at(name);
    if (!fs::is_symlink(path)) continue;
    lost_links.push_back(fmt::format("removed the link {}; {} stays, but is no longer renewed",
                                     path.string(), behind_links(path).string()));
  }
  const KeptCopies copies = keep_own_work(staged_, folder_, doomed, earlier);
  stop_if_interrupted();
  staged_.commit(stale_);
  warn_of(copies, diagnostics);
  for (const std::string& warning : lost_links) diagnostics.warn(warning);
}

}  // namespace arkshift

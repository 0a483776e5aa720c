#include "cli/staged_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/terminal.hpp"
#include "platform/disk.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace fs = std::filesystem;

StagedTables::StagedTables(const Job& job, fs::path folder, Diagnostics& diagnostics)
    : folder_(std::move(folder)),
      staged_(folder_, patience_for(folder_), diagnostics),
      manifest_(read_manifest(folder_, diagnostics)) {
  if (manifest_) {
    staged_.expect(*manifest_);
    staged_.expect_as_it_is(manifest_name);
  }
  rows_ = job.write(staged_.outputs());
  files_ = staged_.outputs().hashes();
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
  std::vector<std::string> lost_links;
  for (const std::string& name : stale_) {
    const fs::path path = folder_ / name;
    if (!fs::is_symlink(path)) continue;
    lost_links.push_back(fmt::format("removed the link {}; {} stays, but is no longer renewed",
                                     path.string(), behind_links(path).string()));
  }
  stop_if_interrupted();
  staged_.commit(stale_);
  for (const std::string& warning : lost_links) diagnostics.warn(warning);
}

}  // namespace arkshift

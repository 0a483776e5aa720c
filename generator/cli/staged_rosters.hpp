#pragma once

#include "cli/commands.hpp"
#include "gamedata/import.hpp"
#include "publish/staged_folder.hpp"

namespace arkshift {

/// Reads the flags of an import.
ImportOptions import_options(const ImportCommandOptions& flags);

/// The rosters that a dump changes, made beside the old ones, which commit() replaces.
class StagedRosters {
 public:
  StagedRosters(const Dump& dump, const std::filesystem::path& folder, const ImportOptions& options,
                Diagnostics& diagnostics);

  const ImportResult& result() const { return result_; }
  /// Where the changed files wait.
  const std::filesystem::path& staging_folder() { return staged_.outputs().folder(); }
  const std::vector<std::string>& changed() const { return changed_; }

  void check_can_commit() { staged_.check_can_commit({}); }
  void commit();

 private:
  StagedFolder staged_;
  ImportResult result_;
  std::vector<std::string> changed_;
};

}  // namespace arkshift

#pragma once

#include "cli/job.hpp"
#include "publish/manifest.hpp"
#include "publish/staged_folder.hpp"

namespace arkshift {

/// A job's tables, made beside their folder's earlier ones, which commit() replaces.
class StagedTables {
 public:
  StagedTables(const Job& job, std::filesystem::path folder, Diagnostics& diagnostics);

  /// Where the new files wait.
  const std::filesystem::path& staging_folder() { return staged_.outputs().folder(); }
  const Hashes& files() const { return files_; }
  std::size_t rows() const { return rows_; }
  /// What an earlier run made and this one does not.
  const std::vector<std::string>& stale() const { return stale_; }

  /// Whether the folder already holds just these files.
  bool is_current() const;
  void check_can_commit() { staged_.check_can_commit(stale_); }
  void commit(Diagnostics& diagnostics);

 private:
  std::filesystem::path folder_;
  StagedFolder staged_;
  std::optional<Hashes> manifest_;
  std::size_t rows_ = 0;
  Hashes files_;
  std::vector<std::string> stale_;
};

}  // namespace arkshift

#pragma once

#include "cli/commands.hpp"
#include "publish/outputs.hpp"
#include "read/config.hpp"
#include "tables/table.hpp"

namespace arkshift {

/// A flag's value as a node, so that an error shows the flag as it shows a line of a config.
Node flag_node(std::string_view flag, const std::string& value, std::string_view remark = "");

/// The value of a `--language` that chooses the wording.
std::optional<Language> wording_language(const std::optional<std::string>& flag);

/// Whether the run read this file, or it is one of the rest of its gamedata folder.
bool is_input(const std::filesystem::path& path, const Config& config);

/// The named config, else ./arkshift.yaml, else the built-in one; says which unless it was named.
Config choose_config(const ConfigOptions& options, Diagnostics& diagnostics);

/// What `generate` and `check` share: a config's tables, checked and ready to write.
class Job {
 public:
  Job(const TableOptions& options, Diagnostics& diagnostics,
      const std::optional<std::string>& only_table = {}, bool is_for_stdout = false);

  const Config& config() const { return config_; }
  Plan& plan() { return *plan_; }
  const Plan& plan() const { return *plan_; }
  const std::vector<Table>& tables() const { return tables_; }

  /// Returns the number of rows.
  std::size_t write(Outputs& outputs, bool shows_progress = true) const;

 private:
  void prepare(const TableOptions& options, Diagnostics& diagnostics,
               const std::optional<std::string>& only_table);

  std::size_t threads_;
  Config config_;
  std::unique_ptr<Plan> plan_;
  std::vector<Table> tables_;
};

void warn_if_planner_is_missing(const Job& job, Diagnostics& diagnostics);

}  // namespace arkshift

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "parse/files.hpp"
#include "text/diagnostics.hpp"

// Options arrive as text, and go through the same parsers as a config's values.
namespace arkshift {

enum class ExitStatus { same = 0, different = 1, error = 2 };

struct ConfigOptions {
  std::optional<std::string> path;
  std::optional<std::string> language;
  InputFolder::Replacements replacements = {};  // the rosters that an update is about to write
};

struct TableOptions {
  ConfigOptions config;
  std::string folder = "output";
  std::optional<std::string> threads;
  std::vector<std::string> formats;
};

struct GenerateOptions : TableOptions {
  std::optional<std::string> table;
  bool to_stdout = false;
};

struct DiffOptions {
  std::string before;
  std::string after;
  std::optional<std::string> pages;
  std::optional<std::string> language;
};

struct ImportCommandOptions {
  std::string dump;
  std::string folder;
  std::optional<std::string> language;
  std::vector<std::string> only;
  bool prune = false;
  bool pits_only = false;
};

struct ExplainOptions {
  ConfigOptions config;
  std::vector<std::string> words;
  std::optional<std::string> enemy;
  std::optional<std::string> enemy_level;
  std::optional<std::string> weight;
  std::optional<std::string> geometry;
  std::map<std::string, std::string> geometry_keys;  // from the flags of the same names
  std::vector<std::string> with;
  std::vector<std::string> assists;
  std::optional<std::string> rules;
  std::optional<std::string> table;
  std::optional<std::string> row;
  std::optional<std::string> svg;
};

ExitStatus run_generate(const GenerateOptions& options, Diagnostics& diagnostics);
ExitStatus run_check(const TableOptions& options, Diagnostics& diagnostics);
ExitStatus run_diff(const DiffOptions& options, Diagnostics& diagnostics);
ExitStatus run_import(const ImportCommandOptions& options, Diagnostics& diagnostics);
ExitStatus run_explain(ExplainOptions options, Diagnostics& diagnostics);
ExitStatus run_init(const std::string& folder);

}  // namespace arkshift

#include "cli/job.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/table_kinds.hpp"
#include "cli/terminal.hpp"
#include "formats/format_list.hpp"
#include "formats/publication.hpp"
#include "gamedata/edits.hpp"
#include "platform/process.hpp"
#include "publish/manifest.hpp"
#include "publish/staged_folder.hpp"
#include "site/planner_page.hpp"
#include "text/builtin_files.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

namespace fs = std::filesystem;

std::size_t thread_count(const std::optional<std::string>& option) {
  if (!option) return Workers::available_threads();
  return static_cast<std::size_t>(
      read_integer(flag_node("threads", *option), {1, Workers::most_threads}));
}

/// Rosters are held whole, so the longest input is the likely cause.
Error out_of_memory(const Config& config) {
  std::pair<std::size_t, std::string> longest;
  for (const InputRecord& input : config.folder.records()) {
    const auto lines = std::count(input.bytes.begin(), input.bytes.end(), '\n');
    longest = std::max(longest, {static_cast<std::size_t>(lines), input.name});
  }
  const std::optional<std::size_t> cap = memory_cap();
  return Error(
      fmt::format("this run needs more memory than {}; its longest input is {}, with {}. Allow it "
                  "more, or split its rosters or geometries over several configs",
                  cap ? fmt::format("the limit of {} MiB that it was started under",
                                    with_thousands(*cap / mebibyte))
                      : "the system has left",
                  longest.second, count_of(longest.first, "line")));
}

}  // namespace

Node flag_node(std::string_view flag, const std::string& value, std::string_view remark) {
  const std::string lead = fmt::format("--{} ", flag);
  return Node::scalar(
      value,
      {std::make_shared<const Source>(Source{"command line", lead + value + std::string(remark)}),
       lead.size()});
}

std::optional<Language> wording_language(const std::optional<std::string>& flag) {
  if (!flag) return std::nullopt;
  return read_enum<Language>(flag_node("language", *flag), table_language_words);
}

bool is_input(const fs::path& path, const Config& config) {
  const auto is_same = [&](const fs::path& input) {
    std::error_code missing;
    return fs::equivalent(path, input, missing);
  };
  const std::vector<InputRecord>& inputs = config.folder.records();
  const std::optional<InputFolder> folder = config.gamedata();
  const std::optional<fs::path> on_disk = folder ? folder->path_on_disk() : std::nullopt;
  const std::span<const BuiltinFile> builtin = builtin_config_files();
  const auto is_its_counterpart = [&](const BuiltinFile& file) {
    const fs::path name = file.path;
    return name.parent_path() == builtin_gamedata_folder && is_same(*on_disk / name.filename());
  };
  return std::any_of(inputs.begin(), inputs.end(),
                     [&](const InputRecord& input) { return is_same(input.path); }) ||
         (on_disk && std::any_of(builtin.begin(), builtin.end(), is_its_counterpart));
}

Config choose_config(const ConfigOptions& options, Diagnostics& diagnostics) {
  if (options.language)
    offer_message_language(
        read_enum<Language>(flag_node("language", *options.language), table_language_words));
  const bool has_local =
      std::filesystem::exists(std::filesystem::symlink_status(default_config_name));
  if (!options.path)
    tell(has_local ? fmt::format("Using ./{}", default_config_name)
                   : "Using the built-in default config");
  Config config = options.path || has_local
                      ? Config::open(options.path.value_or(default_config_name), diagnostics)
                      : Config::builtin(diagnostics);
  config.folder.read_instead(options.replacements);
  if (options.language && config.root.is_map())
    config.root.set("language", flag_node("language", *options.language));
  return config;
}

Job::Job(const TableOptions& options, Diagnostics& diagnostics,
         const std::optional<std::string>& only_table, bool is_for_stdout)
    : threads_(thread_count(options.threads)), config_(choose_config(options.config, diagnostics)) {
  config_.for_each_stage = [threads = threads_](std::size_t count, const auto& job) {
    Workers(threads).for_each_index(count, job);
  };
  try {
    plan_ = make_plan(config_, output_choices(), diagnostics);
    prepare(options, diagnostics, is_for_stdout && !only_table ? plan_->stdout_table : only_table);
  } catch (const std::bad_alloc&) {
    plan_.reset();
    throw out_of_memory(config_);
  }
}

void Job::prepare(const TableOptions& options, Diagnostics& diagnostics,
                  const std::optional<std::string>& only_table) {
  if (!options.formats.empty()) {
    Node list;
    list.kind = Node::Kind::list;
    for (const std::string& format : options.formats)
      list.items.push_back(flag_node("format", format));
    for (TableSpec& table : plan_->tables) table.formats = read_formats(list, format_words());
  }
  if (const auto folder = config_.gamedata();
      folder && folder->path_on_disk() && options.config.replacements.empty())
    warn_of_waiting_edits(*folder->path_on_disk(), diagnostics);
  tables_ = prepare_tables(*plan_, diagnostics, only_table);
}

std::size_t Job::write(Outputs& outputs, bool shows_progress) const try {
  std::uint64_t cases = 0;
  for (const Table& table : tables_) cases += table.cases();
  ProgressBar progress(cases);
  Workers workers(threads_, [&](std::uint64_t done) {
    stop_if_interrupted();
    if (shows_progress) progress.advance(done);
  });
  const std::size_t rows = Publication(*plan_, tables_, outputs).write(workers);
  if (!outputs.is_stdout()) {
    outputs.add(manifest_name, manifest_text(*plan_, config_.folder.records(), outputs.hashes()));
  }
  stop_if_interrupted();
  return rows;
} catch (const std::bad_alloc&) {
  throw out_of_memory(config_);
}

void warn_if_planner_is_missing(const Job& job, Diagnostics& diagnostics) {
  if (planner_is_built_in()) return;
  for (const Table& table : job.tables()) {
    if (!table.spec().has_planner()) continue;
    for (const FormatName format : table.spec().formats) {
      if (format->name == "html") diagnostics.warn(missing_planner_message());
    }
  }
}

}  // namespace arkshift

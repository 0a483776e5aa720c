#include <fmt/format.h>

#include <algorithm>

#include "cli/job.hpp"
#include "cli/terminal.hpp"
#include "formats/format_list.hpp"
#include "formats/workbook.hpp"
#include "platform/console.hpp"
#include "platform/disk.hpp"
#include "publish/manifest.hpp"
#include "publish/staged_folder.hpp"
#include "site/planner_page.hpp"
#include "site/site.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

namespace fs = std::filesystem;

/// Data formats have no place to say what a table leaves out.
void tell_remarks(const Job& job) {
  for (const Table& table : job.tables()) {
    const std::vector<FormatName>& formats = table.spec().formats;
    if (std::any_of(formats.begin(), formats.end(), [](FormatName format) {
          return format_for(format).audience == Audience::readable;
        }))
      continue;
    for (const std::string& remark : table.remarks())
      tell(fmt::format("note: {}: {}", table.spec().name, remark));
  }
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

void write_to_stdout(const GenerateOptions& options, Job& job) {
  if (job.tables().size() > 1) {
    std::vector<std::string> names;
    for (const Table& table : job.tables()) names.push_back(table.spec().name);
    throw Error("only one table fits on standard output; choose it with --table: " +
                join(names, ", "));
  }
  if (options.formats.size() > 1) throw Error("only one --format fits on standard output");
  for (TableSpec& table : job.plan().tables) {
    const auto is_unfit = [](FormatName format) {
      return !format_for(format).fits_standard_output;
    };
    if (options.formats.empty()) std::erase_if(table.formats, is_unfit);
    table.formats.resize(1, find_word(format_words(), "csv"));
    if (is_unfit(table.formats.front()))
      throw Error("a workbook cannot go to standard output; use -o DIR");
  }
  tell_remarks(job);
  Outputs outputs = Outputs::to_stdout();
  job.write(outputs, !is_terminal(Stream::output));
}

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

std::string some_of(std::vector<std::string> names) {
  constexpr std::size_t most_named = 30;
  if (names.size() <= most_named) return join(names, ", ");
  const std::size_t rest = names.size() - most_named;
  names.resize(most_named);
  return fmt::format("{} and {} more", join(names, ", "), with_thousands(rest));
}

std::string closing_line(const Job& job, const Hashes& files, std::size_t rows,
                         const fs::path& folder) {
  // The planner has no rows until it is asked.
  const std::string row_count =
      rows == 0 && files.contains(site_name) ? "" : " (" + count_of(rows, "row") + ")";
  std::string line = fmt::format("Wrote {}{} as {} to {}", count_of(job.tables().size(), "table"),
                                 row_count, count_of(files.size(), "file"), folder.string());
  const char* entrance = files.contains(site_name) ? site_name : workbook_name;
  return files.contains(entrance) ? fmt::format("{}; open {}", line, (folder / entrance).string())
                                  : line;
}

}  // namespace

ExitStatus run_generate(const GenerateOptions& options, Diagnostics& diagnostics) {
  catch_interrupts();
  Job job(options, diagnostics, options.table, options.to_stdout);
  warn_if_planner_is_missing(job, diagnostics);
  if (options.to_stdout) {
    write_to_stdout(options, job);
    tell_warnings(diagnostics);
    return ExitStatus::same;
  }
  tell_remarks(job);
  const fs::path folder = options.folder;
  StagedFolder staged(folder, patience_for(folder));
  const std::optional<Hashes> manifest = read_manifest(folder, diagnostics);
  const Hashes earlier = manifest.value_or(Hashes());
  const std::size_t rows = job.write(staged.outputs());

  const Hashes files = staged.outputs().hashes();
  for (const auto& [name, hash] : files) {
    if (!is_input(folder / name, job.config())) continue;
    throw Error(fmt::format(
        "{} is an input of this run, and would be overwritten; rename the table or choose "
        "another folder",
        (folder / name).string()));
  }
  std::vector<std::string> stale;
  std::vector<std::string> lost_links;
  Hashes doomed = files;
  if (manifest) doomed.erase(manifest_name);
  for (const auto& [name, hash] : earlier) {
    const fs::path path = folder / name;
    if (files.contains(name) || !fs::is_regular_file(path) || is_input(path, job.config()))
      continue;
    stale.push_back(name);
    doomed[name] = hash;
    if (!fs::is_symlink(path)) continue;
    lost_links.push_back(fmt::format("removed the link {}; {} stays, but is no longer renewed",
                                     path.string(), behind_links(path).string()));
  }
  const KeptCopies copies = keep_own_work(staged, folder, doomed, earlier);
  stop_if_interrupted();
  staged.commit(stale);
  warn_of(copies, diagnostics);
  for (const std::string& warning : lost_links) diagnostics.warn(warning);
  tell_warnings(diagnostics);
  if (!stale.empty())
    tell("Removed what an earlier run made and this one does not: " + some_of(stale));
  tell(closing_line(job, files, rows, folder));
  return ExitStatus::same;
}

}  // namespace arkshift

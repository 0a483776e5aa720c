#include <fmt/format.h>

#include <algorithm>

#include "cli/staged_tables.hpp"
#include "cli/terminal.hpp"
#include "formats/format_list.hpp"
#include "formats/workbook.hpp"
#include "platform/console.hpp"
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

void write_to_stdout(const GenerateOptions& options, Job& job) {
  if (job.tables().size() > 1) {
    std::vector<std::string> names;
    for (const Table& table : job.tables()) names.push_back(table.spec().name);
    throw Error(message("runs.choose_one_table"_phrase, join(names, ", ")));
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

std::string some_of(std::vector<std::string> names) {
  constexpr std::size_t most_named = 30;
  if (names.size() <= most_named) return join(names, ", ");
  const std::size_t rest = names.size() - most_named;
  names.resize(most_named);
  return join(names, ", ") + " " + message("changes.more"_phrase, with_thousands(rest));
}

std::string closing_line(const Job& job, const Hashes& files, std::size_t rows,
                         const fs::path& folder) {
  std::string tables = counted(job.tables().size(), "runs.tables"_phrase);
  if (rows > 0 || !files.contains(site_name))  // the planner has none until it is asked
    tables = message("runs.tables_with_rows"_phrase, tables, counted(rows, "runs.rows"_phrase));
  const std::string line = message("runs.wrote_tables"_phrase, tables,
                                   counted(files.size(), "runs.files"_phrase), folder.string());
  const char* entrance = files.contains(site_name) ? site_name : workbook_name;
  return files.contains(entrance)
             ? message("runs.then_open"_phrase, line, (folder / entrance).string())
             : line;
}

}  // namespace

ExitStatus run_generate(const GenerateOptions& options, Diagnostics& diagnostics) {
  catch_interrupts();
  Job job(options, diagnostics, options.table, options.to_stdout);
  warn_if_planner_is_missing(job, diagnostics);
  tell_warnings(diagnostics);
  if (options.to_stdout) {
    write_to_stdout(options, job);
    tell_warnings(diagnostics);
    return ExitStatus::same;
  }
  tell_remarks(job);
  StagedTables staged(job, options.folder, diagnostics);
  staged.commit(diagnostics);
  tell_warnings(diagnostics);
  if (!staged.stale().empty()) tell(message("runs.removed_stale"_phrase, some_of(staged.stale())));
  tell(closing_line(job, staged.files(), staged.rows(), options.folder));
  return ExitStatus::same;
}

}  // namespace arkshift

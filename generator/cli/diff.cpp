#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compare/changelog.hpp"
#include "compare/folder_changes.hpp"
#include "platform/disk.hpp"
#include "publish/staged_folder.hpp"
#include "text/text.hpp"
#include "wiki/wiki_bundle.hpp"

namespace arkshift {

namespace {

void warn_of_subfolders(const std::filesystem::path& folder, Diagnostics& diagnostics) {
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::error_code ignored;
    if (!std::filesystem::exists(entry.path() / manifest_name, ignored)) continue;
    diagnostics.warn(
        fmt::format("the tables in {} need a diff of their own", entry.path().string()));
  }
}

void write_changed_pages(const DiffOptions& options, const PageChanges& pages) {
  const std::filesystem::path file = options.pages.value_or("");
  for (const std::filesystem::path folder : {options.before, options.after}) {
    std::error_code missing;
    if (!std::filesystem::equivalent(file, folder / wiki_bundle_name, missing)) continue;
    throw Error(fmt::format("{} is a bundle that is being compared; give --pages another file",
                            file.string()));
  }
  write_whole_file(file, pages.bundle);
  const std::size_t count = pages.changed.size() + pages.added.size();
  tell(fmt::format("Wrote {} to {}", count_of(count, "wiki page"), file.string()));
  if (count > 0) tell("To upload: " + upload_command(file.string()));
}

}  // namespace

ExitStatus run_diff(const DiffOptions& options, Diagnostics& diagnostics) {
  const FileSet before = FileSet::found_in(options.before);
  const FileSet after = FileSet::found_in(options.after);
  if (before.names.empty() && after.names.empty()) {
    throw Error(
        fmt::format("neither {} nor {} holds a table or a roster", options.before, options.after));
  }
  warn_of_subfolders(options.after, diagnostics);
  const std::vector<Change> changes = compare_folders(before, after, diagnostics);
  diagnostics.stop_if_failed();
  tell_warnings(diagnostics);
  if (!options.pages) {
    print_result(changelog_text(changes));
    return changes.empty() ? ExitStatus::same : ExitStatus::different;
  }
  if (!before.names.contains(wiki_bundle_name) && !after.names.contains(wiki_bundle_name)) {
    throw Error(fmt::format("neither {} nor {} has a {}; make the tables with --format wikitext",
                            options.before, options.after, wiki_bundle_name));
  }
  const PageChanges pages = compare_pages(options.before, options.after);
  write_changed_pages(options, pages);
  print_result(changelog_text(changes) + page_list_text(pages));
  const bool is_same = changes.empty() && pages.bundle.empty() && pages.to_delete.empty();
  return is_same ? ExitStatus::same : ExitStatus::different;
}

}  // namespace arkshift

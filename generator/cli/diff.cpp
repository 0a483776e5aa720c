#include <fmt/format.h>

#include "cli/job.hpp"
#include "cli/terminal.hpp"
#include "compare/changelog.hpp"
#include "compare/folder_changes.hpp"
#include "platform/disk.hpp"
#include "publish/staged_folder.hpp"
#include "text/escaping.hpp"
#include "text/text.hpp"
#include "wiki/page_changes.hpp"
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

/// Only an earlier file of changed pages may be replaced.
void check_is_free_for_pages(const std::filesystem::path& file) {
  if (!std::filesystem::is_regular_file(file)) return;
  if (behind_links(file).filename() == wiki_bundle_name) {
    throw Error(fmt::format("{} is a folder's bundle of all pages; give --pages another file",
                            file.string()));
  }
  try {
    read_wiki_bundle(file, [](const WikiPage& /*page*/) {});
  } catch (const Error&) {
    throw Error(
        fmt::format("{} is not a bundle of wiki pages, and would be overwritten; give "
                    "--pages another file",
                    file.string()));
  }
}

void write_changed_pages(const std::string& file, const PageChanges& pages) {
  check_is_free_for_pages(file);
  write_whole_file(file, pages.bundle);
  const std::size_t count = pages.changed.size() + pages.added.size();
  tell(fmt::format("Wrote {} to {}", count_of(count, "wiki page"), file));
  if (count > 0) tell("To upload: " + upload_command(file));
}

/// It names every page to delete, as that is done by hand.
std::string page_list_text(const PageChanges& pages, Language language) {
  std::string text =
      fmt::format("\n## {}\n\n{}\n", "changes.pages"_phrase.in(language),
                  say(language, "changes.page_counts"_phrase, with_thousands(pages.changed.size()),
                      with_thousands(pages.added.size()), with_thousands(pages.to_delete.size())));
  const auto list = [&](Phrase heading, std::vector<std::string> titles, std::size_t most) {
    if (titles.empty()) return;
    for (std::string& title : titles) title = markdown_text(title);
    text += fmt::format(
        "\n### {}\n\n{}", heading.in(language),
        bullet_list(titles, titles.size() > 2 * most ? most : 2 * most, titles.size(), language));
  };
  constexpr std::size_t examples = 10;
  list("changes.changed"_phrase, pages.changed, examples);
  list("changes.new_pages"_phrase, pages.added, examples);
  list("changes.pages_to_delete"_phrase, pages.to_delete, pages.to_delete.size());
  return text;
}

}  // namespace

ExitStatus run_diff(const DiffOptions& options, Diagnostics& diagnostics) {
  const Language language = wording_language(options.language).value_or(Language::en);
  const FileSet before = FileSet::found_in(options.before);
  const FileSet after = FileSet::found_in(options.after);
  if (before.names.empty() && after.names.empty()) {
    throw Error(
        fmt::format("neither {} nor {} holds a table or a roster", options.before, options.after));
  }
  warn_of_subfolders(options.after, diagnostics);
  const std::vector<Change> changes = compare_folders(before, after, language, diagnostics);
  diagnostics.stop_if_failed();
  tell_warnings(diagnostics);
  if (!options.pages) {
    print_result(changelog_text(changes, language));
    return changes.empty() ? ExitStatus::same : ExitStatus::different;
  }
  if (!before.names.contains(wiki_bundle_name) && !after.names.contains(wiki_bundle_name)) {
    throw Error(fmt::format("neither {} nor {} has a {}; make the tables with --format wikitext",
                            options.before, options.after, wiki_bundle_name));
  }
  const PageChanges pages = compare_pages(options.before, options.after);
  const std::string changelog = changelog_text(changes, language) + page_list_text(pages, language);
  if (*options.pages == "-") {
    tell(changelog);
    print_result(pages.bundle);
  } else {
    write_changed_pages(*options.pages, pages);
    print_result(changelog);
  }
  const bool is_same = changes.empty() && pages.bundle.empty() && pages.to_delete.empty();
  return is_same ? ExitStatus::same : ExitStatus::different;
}

}  // namespace arkshift

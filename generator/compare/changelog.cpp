#include "compare/changelog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "text/escaping.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

constexpr std::size_t most_bytes = 900'000;
constexpr std::size_t examples = 10;       // that stand for a list too long to read
constexpr std::size_t longest_text = 300;  // bytes

/// Beside Change::Kind.
constexpr std::array<std::string_view, 5> headings{"Changed numbers", "Changed", "Renamed",
                                                   "Removed", "Added"};

std::string shortened(std::string_view text) {
  return markdown_text(cut_to(text, longest_text)) + (text.size() > longest_text ? "…" : "");
}

std::string line_for(const Change& change) {
  const auto value = [](const std::string& text) {
    return text.empty() ? "(none)" : shortened(text);
  };
  std::vector<std::string> parts;
  parts.reserve(change.differences.size());
  for (const Change::Difference& difference : change.differences) {
    parts.push_back(fmt::format("{} {} → {}", shortened(difference.column),
                                value(difference.before), value(difference.after)));
  }
  if (change.further_differences > 0)
    parts.push_back(fmt::format("and {} more", change.further_differences));
  const std::string subject =
      change.subject.empty() && parts.empty() ? "the whole file" : shortened(change.subject);
  return fmt::format("- {}{}{}\n", subject, subject.empty() || parts.empty() ? "" : ": ",
                     join(parts, "; "));
}

std::string summary_of(const std::vector<Change>& changes) {
  constexpr std::array<std::string_view, 5> verbs{"changed", "changed", "renamed", "removed",
                                                  "added"};
  std::vector<std::pair<std::string_view, std::size_t>> counts;
  for (const Change& change : changes) {
    const std::string_view verb = verbs[static_cast<std::size_t>(change.kind)];
    if (counts.empty() || counts.back().first != verb) counts.emplace_back(verb, 0);
    counts.back().second += change.count;
  }
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [verb, count] : counts)
    parts.push_back(fmt::format("{} {}", with_thousands(count), verb));
  return join(parts, ", ") + ".\n";
}

std::size_t count_in(std::span<const Change> changes) {
  std::size_t count = 0;
  for (const Change& change : changes) count += change.count;
  return count;
}

/// The changes of one kind in one table. A changed number is a figure that some wiki now has
/// wrong, so as many as may be are listed. Of hundreds of others, a count says more.
void append_lines(std::string& text, std::span<const Change> changes) {
  const Change::Kind kind = changes.front().kind;
  const std::size_t count = count_in(changes);
  const bool lists_examples =
      kind != Change::Kind::changed_number && count > Change::most_listed(kind);
  const std::size_t most =
      std::min(changes.size(), lists_examples ? examples : Change::most_listed(kind));
  std::size_t lines = 0;
  while (lines < most && text.size() <= most_bytes) text += line_for(changes[lines++]);
  if (lines < count) text += fmt::format("- … and {} more\n", with_thousands(count - lines));
}

void append_titles(std::string& text, std::string_view heading,
                   const std::vector<std::string>& titles, bool lists_all) {
  if (titles.empty()) return;
  const bool is_long = !lists_all && titles.size() > 2 * examples;
  text += fmt::format("\n### {}\n\n", heading);
  for (const std::string& title : std::span(titles).first(is_long ? examples : titles.size()))
    text += "- " + markdown_text(title) + "\n";
  if (is_long) text += fmt::format("- … and {} more\n", with_thousands(titles.size() - examples));
}

}  // namespace

std::string page_list_text(const PageChanges& pages) {
  std::string text =
      fmt::format("\n## Wiki pages\n\n{} changed, {} new, {} to delete.\n",
                  with_thousands(pages.changed.size()), with_thousands(pages.added.size()),
                  with_thousands(pages.to_delete.size()));
  append_titles(text, "Changed", pages.changed, false);
  append_titles(text, "New", pages.added, false);
  append_titles(text, "To delete", pages.to_delete, true);
  return text;
}

std::string changelog_text(std::vector<Change> changes) {
  if (changes.empty()) return "No changes.\n";
  std::stable_sort(changes.begin(), changes.end(),
                   [](const Change& a, const Change& b) { return a.kind < b.kind; });
  std::string text = summary_of(changes);
  for (auto first = changes.begin(); first != changes.end();) {
    if (text.size() > most_bytes) {
      return text +
             fmt::format("\n… and {} more.\n", with_thousands(count_in({first, changes.end()})));
    }
    if (first == changes.begin() || (first - 1)->kind != first->kind) {
      text += fmt::format("\n## {}\n", headings[static_cast<std::size_t>(first->kind)]);
    }
    text += fmt::format("\n### {}\n\n", shortened(first->table));
    const auto last = std::find_if(first, changes.end(), [&](const Change& change) {
      return change.kind != first->kind || change.table != first->table;
    });
    append_lines(text, {first, last});
    first = last;
  }
  return text;
}

}  // namespace arkshift

#include "compare/folder_changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "compare/grid_file.hpp"
#include "formats/format_list.hpp"
#include "formats/workbook.hpp"
#include "parse/files.hpp"
#include "publish/manifest.hpp"
#include "publish/staged_folder.hpp"
#include "tables/captions.hpp"
#include "text/text.hpp"
#include "text/vocabulary.hpp"
#include "wiki/wiki_bundle.hpp"

namespace arkshift {
namespace {

namespace fs = std::filesystem;

bool is_shared_file(const std::string& name) {
  return name.ends_with(".html") || name == workbook_name || name == wiki_bundle_name;
}

/// Nothing if the file is no table's.
std::optional<std::size_t> format_place_of(const std::string& name) {
  const std::size_t dot = name.rfind('.');
  return dot == name.npos || dot == 0 ? std::nullopt : place_of_extension(name.substr(dot + 1));
}

/// A table's changes are told from its plainest file.
auto obscurity_of(const std::string& name) {
  return std::pair(!may_hold_grid(name), format_place_of(name));
}

/// Takes out a caption's sentence that gives the data versions.
void erase_versions(std::string& line) {
  for (const auto& [language, stop] : {std::pair(Language::en, ". "), {Language::zh, "。"}}) {
    const std::size_t start = line.find(versions_lead.in(language));
    if (start != line.npos) line.erase(start, line.find(stop, start) - start);
  }
}

/// `data` is as the manifest has it, "forces zh", which English keeps.
std::string version_label(const std::string& data, Language language) {
  const Word* kind = find_word(data_kind_words, data.substr(0, data.find(' ')));
  const Word* server = find_word(language_words, data.substr(data.find(' ') + 1));
  if (language == Language::en || kind == nullptr || server == nullptr) return data;
  const Phrase label = server_labels[static_cast<std::size_t>(server - language_words.data())];
  return std::string(label.in(language)).append(kind->label.in(language));
}

/// What is already known of a file, and so is no news in its text.
struct Known {
  bool versions_differ = false;
  bool rows_moved = false;
};

std::vector<std::string> lines_of(const fs::path& path, Known known) {
  std::string text;
  read_blocks(path, [&](std::string_view block) { text += block; });
  std::vector<std::string> lines;
  for (std::string_view line : split(trim(text), '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.emplace_back(line);
    if (known.versions_differ) erase_versions(lines.back());
  }
  // Rows may change places with each other, but not with what stands between tables.
  const auto is_row = [](const std::string& line) { return line.find_first_of("|{") == 0; };
  for (auto last = lines.begin(); known.rows_moved && last != lines.end();) {
    const auto first = std::find_if(last, lines.end(), is_row);
    last = std::find_if_not(first, lines.end(), is_row);
    std::sort(first, last);
  }
  return lines;
}

class FolderComparison {
 public:
  FolderComparison(const FileSet& before, const FileSet& after, Language language,
                   Diagnostics& diagnostics)
      : before_(before),
        after_(after),
        language_(language),
        diagnostics_(diagnostics),
        keys_(recorded_keys(after.folder)) {
    keys_.merge(recorded_keys(before.folder));
  }

  std::vector<Change> run() {
    std::set<std::string> names = before_.names;
    names.insert(after_.names.begin(), after_.names.end());
    std::map<std::string, std::vector<std::string>> tables;
    for (const std::string& name : names) {
      if (!is_shared_file(name) && is_in_both(name))
        tables[fs::path(name).replace_extension().string()].push_back(name);
    }
    compare_versions();
    for (auto& [table, files] : tables) {
      std::sort(files.begin(), files.end(),
                [](const auto& a, const auto& b) { return obscurity_of(a) < obscurity_of(b); });
      compare_table(table, files);
    }
    // The shared files repeat the tables, so they are news only if nothing else is.
    const bool has_news = !changes_.empty() || before_.names != after_.names;
    for (const std::string& name : names) {
      if (!is_shared_file(name) || !is_in_both(name)) continue;
      if (!has_news && lines_of(before_.folder / name, {}) != lines_of(after_.folder / name, {}))
        report_file(Change::Kind::changed, name);
    }
    for (const std::string& name : names) {
      if (!is_in_both(name))
        report_file(after_.names.contains(name) ? Change::Kind::added : Change::Kind::removed,
                    name);
    }
    return std::move(changes_);
  }

 private:
  /// One line for each version, in place of one for each caption that gives it.
  void compare_versions() {
    const bool has_captions =
        std::any_of(after_.names.begin(), after_.names.end(), [](const std::string& name) {
          return !name.ends_with(".csv") && !name.ends_with(".json");
        });
    if (!has_captions) return;
    std::map<std::string, std::string> before = recorded_versions(before_.folder);
    for (const auto& [data, version] : recorded_versions(after_.folder)) {
      if (before.empty() || before[data] == version) continue;
      versions_differ_ = true;
      changes_.push_back({Change::Kind::changed,
                          say(language_, "changes.game_data"_phrase),
                          "",
                          {{version_label(data, language_), before[data], version}}});
    }
  }

  bool is_in_both(const std::string& name) const {
    return before_.names.contains(name) && after_.names.contains(name);
  }

  bool differs(const std::string& name) const {
    return Sha256::of_file(before_.folder / name) != Sha256::of_file(after_.folder / name);
  }

  /// Returns whether the rows are all there is to the file, and were compared.
  bool compare_rows(const std::string& table, const std::string& name, Known& known) {
    TextPool texts;
    Grid before(texts);
    Grid after(texts);
    if (!may_hold_grid(name) || !read_grid(before_.folder / name, before, diagnostics_) ||
        !read_grid(after_.folder / name, after, diagnostics_))
      return false;
    const std::size_t slash = table.find('/');  // before the value of a table that is split
    const std::string whole = table.substr(0, slash);
    const auto key = keys_.find(whole);
    std::vector<Change> found = compare_grids(
        {whole, key == keys_.end() ? nullptr : &key->second, language_}, before, after);
    for (Change& change : found) {
      if (slash != table.npos && !change.subject.starts_with(table.substr(slash + 1)))
        change.subject.insert(0, table.substr(slash + 1) + (change.subject.empty() ? "" : ", "));
      changes_.push_back(std::move(change));
    }
    known.rows_moved = known.rows_moved || before.columns() != after.columns();
    return !found.empty() || (before.titles == after.titles && !name.ends_with(".md"));
  }

  /// The first of its files to show a change in rows speaks for the rest.
  void compare_table(const std::string& table, const std::vector<std::string>& files) {
    Known known{versions_differ_};
    for (const std::string& name : files) {
      if (!differs(name)) continue;
      const std::size_t count = changes_.size();
      try {
        if (compare_rows(table, name, known)) {
          if (changes_.size() > count) return;
        } else if (lines_of(before_.folder / name, known) !=
                   lines_of(after_.folder / name, known)) {
          report_file(Change::Kind::changed, name);
        }
      } catch (const std::bad_alloc&) {
        diagnostics_.warn(say(language_, "changes.out_of_memory"_phrase, name));
        report_file(Change::Kind::changed, name);
      }
    }
  }

  void report_file(Change::Kind kind, const std::string& name) {
    changes_.push_back(file_change(kind, name, language_));
  }

  const FileSet& before_;
  const FileSet& after_;
  Language language_;
  Diagnostics& diagnostics_;
  TableKeys keys_;
  bool versions_differ_ = false;
  std::vector<Change> changes_;
};

}  // namespace

FileSet FileSet::found_in(const fs::path& folder) {
  if (!fs::is_directory(folder)) throw Error(fmt::format("{} is not a folder", folder.string()));
  FileSet set{folder, {}};
  for (const auto& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    const bool is_ours = format_place_of(name) || is_shared_file(name) || name == stages_file;
    if (is_ours && entry.is_regular_file() && name != manifest_name && name != "README.md")
      set.names.insert(name);
  }
  for (const auto& [table, keys] : recorded_keys(folder)) {
    const fs::path pieces = folder / table;
    if (!is_output_name(table) || !fs::is_directory(pieces) || fs::exists(pieces / manifest_name))
      continue;
    for (const auto& entry : fs::directory_iterator(pieces)) {
      const std::string name = entry.path().filename().string();
      if (format_place_of(name) && entry.is_regular_file()) set.names.insert(table + "/" + name);
    }
  }
  return set;
}

Change file_change(Change::Kind kind, const std::string& name, Language language) {
  return {kind, say(language, "changes.files"_phrase), name};
}

std::vector<Change> compare_folders(const FileSet& before, const FileSet& after, Language language,
                                    Diagnostics& diagnostics) {
  std::vector<Change> changes = FolderComparison(before, after, language, diagnostics).run();
  const std::string files = say(language, "changes.files"_phrase);
  std::stable_partition(changes.begin(), changes.end(),
                        [&](const Change& change) { return change.table != files; });
  return changes;
}

}  // namespace arkshift

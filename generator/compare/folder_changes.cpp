#include "compare/folder_changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "compare/grid_file.hpp"
#include "compare/table_changes.hpp"
#include "formats/format_list.hpp"
#include "formats/workbook.hpp"
#include "publish/manifest.hpp"
#include "publish/staged_folder.hpp"
#include "tables/captions.hpp"
#include "text/text.hpp"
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

/// A hash that depends neither on the order of the file's lines nor on its data versions.
std::size_t hash_of_lines(const fs::path& path) {
  std::size_t sum = 0;
  std::string line;
  const auto add_line = [&] {
    for (const std::string_view lead :
         {versions_lead.in(Language::en), versions_lead.in(Language::zh)})
      line.resize(std::min(line.size(), line.find(lead)));
    if (line.ends_with('\r')) line.pop_back();
    if (line.ends_with(',')) line.pop_back();  // JSON's last record has none
    sum += line.empty() ? 0 : std::hash<std::string>()(line);
    line.clear();
  };
  read_blocks(path, [&](std::string_view block) {
    for (std::size_t end = block.find('\n'); end != block.npos; end = block.find('\n')) {
      line += block.substr(0, end);
      add_line();
      block.remove_prefix(end + 1);
    }
    line += block;
  });
  add_line();
  return sum;
}

class FolderComparison {
 public:
  FolderComparison(const FileSet& before, const FileSet& after, Diagnostics& diagnostics)
      : before_(before),
        after_(after),
        diagnostics_(diagnostics),
        keys_(recorded_keys(after.folder)) {
    keys_.merge(recorded_keys(before.folder));
  }

  std::vector<Change> run() {
    std::set<std::string> names = before_.names;
    names.insert(after_.names.begin(), after_.names.end());
    std::map<std::string, std::vector<std::string>> tables;
    for (const std::string& name : names) {
      if (!is_shared_file(name))
        tables[fs::path(name).replace_extension().string()].push_back(name);
    }
    for (auto& [table, files] : tables) {
      std::sort(files.begin(), files.end(),
                [](const auto& a, const auto& b) { return obscurity_of(a) < obscurity_of(b); });
      compare_table(table, files);
    }
    compare_versions();
    // The shared files repeat the tables, so they are news only if nothing else is.
    const bool has_news = !changes_.empty();
    for (const std::string& name : names) {
      if (is_shared_file(name)) compare_file(name, has_news);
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
      changes_.push_back({Change::Kind::changed, "Game data", "", {{data, before[data], version}}});
    }
  }

  bool is_in_both(const std::string& name) const {
    return before_.names.contains(name) && after_.names.contains(name);
  }

  /// Returns whether the file holds rows on both sides. Sets `has_news` if they differ.
  bool compare_rows(const std::string& table, const std::string& name, bool& has_news) {
    if (!is_in_both(name) || !may_hold_grid(name)) return false;
    if (Sha256::of_file(before_.folder / name) == Sha256::of_file(after_.folder / name))
      return true;
    const std::size_t slash = table.find('/');  // before the value of a table that is split
    const std::string whole = table.substr(0, slash);
    const auto key = keys_.find(whole);
    std::optional<std::vector<Change>> found =
        compare_table_files({whole, before_.folder / name, after_.folder / name,
                             key == keys_.end() ? nullptr : &key->second},
                            diagnostics_);
    if (!found) return false;
    for (Change& change : *found) {
      if (slash != table.npos && !change.subject.starts_with(table.substr(slash + 1)))
        change.subject.insert(0, table.substr(slash + 1) + (change.subject.empty() ? "" : ", "));
      changes_.push_back(std::move(change));
    }
    has_news = !found->empty();
    return has_news || !name.ends_with(".md");  // whose caption or footnotes may still differ
  }

  void compare_table(const std::string& table, const std::vector<std::string>& files) {
    bool has_news = false;
    for (const std::string& name : files) {
      try {
        if (!has_news && compare_rows(table, name, has_news)) continue;
      } catch (const std::bad_alloc&) {
        diagnostics_.warn(name +
                          " has too many different values for the memory at hand, so it was "
                          "compared as a whole and not by rows");
      }
      compare_file(name, has_news);
    }
  }

  void compare_file(const std::string& name, bool is_explained) {
    if (!is_in_both(name)) {
      changes_.push_back({after_.names.contains(name) ? Change::Kind::added : Change::Kind::removed,
                          whole_files, name});
    } else if (!is_explained &&
               hash_of_lines(before_.folder / name) != hash_of_lines(after_.folder / name)) {
      changes_.push_back({Change::Kind::changed, whole_files, name});
    }
  }

  const FileSet& before_;
  const FileSet& after_;
  Diagnostics& diagnostics_;
  TableKeys keys_;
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

std::vector<Change> compare_folders(const FileSet& before, const FileSet& after,
                                    Diagnostics& diagnostics) {
  std::vector<Change> changes = FolderComparison(before, after, diagnostics).run();
  std::stable_partition(changes.begin(), changes.end(),
                        [](const Change& change) { return change.table != whole_files; });
  return changes;
}

}  // namespace arkshift

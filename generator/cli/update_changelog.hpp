#pragma once

#include "compare/changes.hpp"
#include "compare/stage_summaries.hpp"
#include "gamedata/import.hpp"

namespace arkshift {

/// A bundle that waits to be sent to the wiki.
struct Upload {
  std::filesystem::path file;
  std::string config;  // that made its pages
  std::size_t pages = 0;
  bool is_whole = false;  // all the pages of a config that ran for the first time
};

/// What an update brought.
struct UpdateNews {
  Language language = Language::en;
  ImportNews entries;
  std::vector<Change> versions;
  std::vector<Change> figures;  // in the rosters, and in the tables that a wiki shows
  std::vector<SummaryChange> summaries;
  std::map<std::string, std::string> stage_headings;  // by id, as the guide has them
  std::map<std::string, std::vector<Change>> tables;  // every change, by the table's path
  std::vector<std::string> warnings;
  std::vector<std::string> import_report;
  std::vector<Upload> uploads;
  std::vector<std::string> pages_to_delete;
};

inline constexpr const char* pages_to_delete_name = "pages-to-delete.txt";

/// The changelog for a wiki's editor, in Markdown. It names files from `folder`, where it lies.
std::string update_changelog(const UpdateNews& news, const std::filesystem::path& folder);

/// Whether a changelog is as update_changelog() gave it, and holds nothing that a person wrote.
bool is_untouched_changelog(std::string_view text);

/// What to upload, and how. Without `folder` the paths are absolute. Empty if nothing waits.
std::string upload_steps(const UpdateNews& news, const std::filesystem::path& folder = {});

}  // namespace arkshift

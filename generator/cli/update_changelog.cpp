#include "cli/update_changelog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "compare/changelog.hpp"
#include "platform/crypto.hpp"
#include "text/escaping.hpp"
#include "text/text.hpp"
#include "wiki/wiki_bundle.hpp"

namespace arkshift {
namespace {

constexpr std::string_view seal_start = "\n<!-- arkshift ";

/// A last line that vouches for the text above it.
std::string seal_of(std::string_view text) {
  return fmt::format("{}{:.16} -->\n", seal_start, Sha256::of_bytes(text));
}

std::string as_code_block(std::string_view text) {
  return "    " + replace_all(trim(text), "\n", "\n    ") + "\n";
}

class UpdateChangelog {
 public:
  explicit UpdateChangelog(const UpdateNews& news) : news_(news), language_(news.language) {}

  std::string text(const std::filesystem::path& folder) {
    add_new_stages();
    add_figures();
    add_summaries();
    add_new_entries();
    if (text_.empty() && news_.tables.empty() && news_.versions.empty())
      text_ = "\n" + say(language_, "changes.none"_phrase) + "\n";
    add_section("update.needs_a_person"_phrase, code_blocks(news_.warnings));
    add_section("update.upload"_phrase, upload_steps(news_, folder));
    add_counts();
    add_section("update.import"_phrase, code_blocks(news_.import_report));
    return fmt::format("# {}\n{}{}", "update.title"_phrase.in(language_), versions(), text_);
  }

 private:
  static constexpr std::size_t parts = 8;  // that share the room

  void add_section(Phrase heading, const std::string& body) {
    if (!body.empty()) text_ += fmt::format("\n## {}\n\n{}", heading.in(language_), body);
  }

  /// As many of the items as fit in `room` bytes, and a count of the rest.
  std::string list(const std::vector<std::string>& items,
                   std::size_t room = most_changelog_bytes / parts) const {
    std::size_t fitting = 0;
    for (std::size_t bytes = 0; fitting < items.size() && (bytes += items[fitting].size()) < room;)
      ++fitting;
    return bullet_list(items, fitting, items.size(), language_);
  }

  std::string code_blocks(const std::vector<std::string>& texts) const {
    const std::string all = join(texts, "\n");
    const std::string_view start = cut_to(all, most_changelog_bytes / parts / 2);
    return all.empty() ? "" : as_code_block(std::string(start) + (start == all ? "" : "…"));
  }

  std::string name_of(const Name& name) const { return markdown_text(name.in(language_)); }

  std::string stage_heading(const std::string& id, std::string_view otherwise) const {
    const auto heading = news_.stage_headings.find(id);
    return markdown_text(heading == news_.stage_headings.end() ? trim(otherwise) : heading->second);
  }

  std::string versions() const {
    std::vector<std::string> items;
    items.reserve(news_.versions.size());
    for (const Change& change : news_.versions) items.push_back(change_text(change, language_));
    if (items.empty()) return "";
    return "\n" +
           say(language_, "update.versions"_phrase, join(items, list_separator.in(language_))) +
           "\n";
  }

  void add_new_stages() {
    std::map<std::string, std::string> best_setups;
    for (const SummaryChange& change : news_.summaries) {
      if (!change.gained.empty()) best_setups[change.stage_id] = change.gained.front();
    }
    std::vector<std::string> items;
    for (const Stage& stage : news_.entries.stages) {
      new_stage_ids_.insert(stage.name.id);
      std::string item =
          stage_heading(stage.name.id, stage.name.in(language_) + " " + stage.title.in(language_));
      if (const auto best = best_setups.find(stage.name.id); best != best_setups.end())
        item = say(language_, "changes.subject_and_news"_phrase, item, markdown_text(best->second));
      items.push_back(std::move(item));
    }
    std::ranges::sort(items, natural_less);
    add_section("update.new_stages"_phrase, list(items));
  }

  void add_figures() {
    std::vector<std::string> items;
    items.reserve(news_.figures.size());
    for (const Change& change : news_.figures) {
      items.push_back(
          fmt::format("**{}** {}", markdown_text(change.table), change_text(change, language_)));
      if (change.count > 1)
        items.push_back("… " +
                        say(language_, "changes.more"_phrase, with_thousands(change.count - 1)));
    }
    add_section("update.changed_figures"_phrase, list(items, most_changelog_bytes / parts * 2));
  }

  void add_summaries() {
    std::vector<std::string> items;
    for (const SummaryChange& change : news_.summaries) {
      if (new_stage_ids_.contains(change.stage_id)) continue;
      std::string& item = items.emplace_back(stage_heading(change.stage_id, change.stage));
      for (const std::string& setup : change.gained)
        item += "\n  - " + say(language_, "update.now"_phrase, markdown_text(setup));
      for (const std::string& setup : change.lost)
        item += "\n  - " + say(language_, "update.was"_phrase, markdown_text(setup));
    }
    add_section("update.changed_summaries"_phrase, list(items));
  }

  void add_new_entries() {
    std::vector<std::string> enemies;
    enemies.reserve(news_.entries.enemies.size());
    for (const Enemy& enemy : news_.entries.enemies)
      enemies.push_back(
          say(language_, "update.enemy"_phrase, name_of(enemy.name), enemy.weight.value));
    add_section("update.new_enemies"_phrase, list(enemies));
    std::vector<std::string> skills;
    skills.reserve(news_.entries.skills.size());
    for (const Skill& skill : news_.entries.skills) {
      skills.push_back(say(language_, "changes.subject_and_news"_phrase, name_of(skill.owner),
                           name_of(skill.name)));
    }
    add_section("update.new_skills"_phrase, list(skills));
  }

  void add_counts() {
    std::vector<std::string> items;
    items.reserve(news_.tables.size());
    for (const auto& [table, changes] : news_.tables) {
      items.push_back(say(language_, "changes.subject_and_news"_phrase, markdown_text(table),
                          count_by_kind(changes, language_)));
    }
    add_section("update.changed_tables"_phrase, list(items));
  }

  const UpdateNews& news_;
  Language language_;
  std::set<std::string> new_stage_ids_;
  std::string text_;
};

}  // namespace

std::string update_changelog(const UpdateNews& news, const std::filesystem::path& folder) {
  const std::string text = UpdateChangelog(news).text(folder);
  return text + seal_of(text);
}

bool is_untouched_changelog(std::string_view text) {
  const std::size_t seal = text.rfind(seal_start);
  return seal != text.npos && text.substr(seal) == seal_of(text.substr(0, seal));
}

std::string upload_steps(const UpdateNews& news, const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::vector<std::string> paragraphs;
  const auto add = [&](Phrase phrase, const auto&... arguments) {
    paragraphs.push_back(say(news.language, phrase, arguments...) + "\n");
  };
  if (!news.uploads.empty()) {
    add("update.log_in"_phrase);
    paragraphs.push_back(as_code_block("python pwb.py login"));
  }
  for (const Upload& upload : news.uploads) {
    const std::string file =
        folder.empty()
            ? fs::weakly_canonical(fs::absolute(upload.file)).string()
            : fs::proximate(fs::absolute(upload.file), fs::absolute(folder)).generic_string();
    add(upload.is_whole ? "update.upload_whole"_phrase : "update.upload_changed"_phrase,
        upload.config, with_thousands(upload.pages), upload.file.filename().string());
    paragraphs.push_back(as_code_block(upload_command(file)));
  }
  if (!news.pages_to_delete.empty())
    add("update.delete_pages"_phrase, with_thousands(news.pages_to_delete.size()),
        pages_to_delete_name);
  return join(paragraphs, "\n");
}

}  // namespace arkshift

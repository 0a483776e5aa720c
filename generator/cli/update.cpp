#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <set>

#include "cli/staged_rosters.hpp"
#include "cli/staged_tables.hpp"
#include "cli/terminal.hpp"
#include "cli/update_changelog.hpp"
#include "cli/update_folder.hpp"
#include "compare/folder_changes.hpp"
#include "parse/decoding.hpp"
#include "read/output_names.hpp"
#include "read/stage_labels.hpp"
#include "site/site.hpp"
#include "text/text.hpp"
#include "text/vocabulary.hpp"
#include "wiki/page_changes.hpp"
#include "wiki/wiki_bundle.hpp"

namespace arkshift {
namespace {

namespace fs = std::filesystem;

constexpr const char* changelog_name = "changelog.md";

/// Two stagings of one folder would wait for each other.
void check_is_apart(const fs::path& folder, const fs::path& other) {
  std::error_code missing;
  if (fs::equivalent(folder, other, missing))
    throw Error(message("update.folder_taken"_phrase, folder.string()));
}

/// Makes everything aside first, and only then replaces any file. So a fault or Ctrl-C leaves the
/// rosters, the tables and the bundles in step.
class Update {
 public:
  Update(const UpdateOptions& options, std::vector<ConfigInFolder> configs,
         Diagnostics& diagnostics)
      : options_(options),
        configs_(std::move(configs)),
        diagnostics_(diagnostics),
        rosters_folder_(in_folder(builtin_gamedata_folder)),
        tables_folder_(options.tables.value_or(in_folder("output").string())),
        changes_folder_(options.changes.value_or(options.folder)),
        changes_(changes_folder_, patience_for(changes_folder_), diagnostics) {
    news_.language = message_language();
  }

  void run() {
    if (options_.dump) stage_rosters(*options_.dump);
    read_pages_to_delete();
    for (const ConfigInFolder& config : configs_) stage_tables(config);
    for (std::string& warning : diagnostics_.take_warnings()) {
      if (std::ranges::count(news_.warnings, warning) > 0) continue;
      tell(warning);
      news_.warnings.push_back(std::move(warning));
    }
    const bool has_news = has_new_rosters() || !tables_.empty() || has_new_pages_;
    if (has_news || !fs::exists(changes_folder_ / changelog_name)) {
      stage_changelog();
      commit();
    }
    tell_warnings(diagnostics_);
    tell_closing_words(has_news);
  }

 private:
  fs::path in_folder(const fs::path& name) const {
    return (options_.folder / name).lexically_normal();
  }

  bool has_new_rosters() const { return rosters_ && !rosters_->changed().empty(); }

  void tell_step(const std::string& step) {
    tell(fmt::format("[{}/{}] {}", ++steps_, configs_.size() + (options_.dump ? 1 : 0), step));
  }

  void stage_rosters(const std::string& path) {
    ImportOptions import = import_options(options_.import);
    import.pits_only = import.pits_only || !options_.all_levels;
    const Dump dump = Dump::locate(path, import.language.value_or(news_.language));
    tell_step(message("update.importing"_phrase, dump.root().string()));
    check_is_apart(rosters_folder_, changes_folder_);
    StagedRosters& staged = rosters_.emplace(dump, rosters_folder_, import, diagnostics_);
    news_.import_report = staged.result().report;
    tell(join(news_.import_report, "\n  "));
    news_.entries = staged.result().news;
    FileSet before{rosters_folder_, {}};
    for (const std::string& name : staged.changed()) {
      replacements_[fs::weakly_canonical(rosters_folder_ / name)] = staged.staging_folder() / name;
      if (name == operators_file || name == enemies_file || name == forces_file)
        before.names.insert(name);
    }
    std::erase_if(before.names,
                  [&](const auto& name) { return !fs::exists(rosters_folder_ / name); });
    Diagnostics told_already;
    for (Change& change : compare_folders(before, {staged.staging_folder(), before.names},
                                          news_.language, told_already)) {
      if (change.kind != Change::Kind::changed_number) continue;
      std::erase_if(change.differences, [](const auto& each) { return !each.is_figure(); });
      news_.figures.push_back(std::move(change));
    }
  }

  TableOptions table_options(const ConfigInFolder& config) const {
    return {.config = {config.file.string(), options_.language},
            .threads = options_.threads,
            .formats = {}};
  }

  void stage_tables(const ConfigInFolder& config) {
    const fs::path folder =
        config.subfolder().empty() ? tables_folder_ : tables_folder_ / config.subfolder();
    tell_step(fmt::format("{} → {}", config.file.filename().string(), folder.string()));
    check_is_apart(folder, changes_folder_);
    check_is_apart(folder, rosters_folder_);
    TableOptions options = table_options(config);
    options.config.replacements = replacements_;
    const Job job(options, diagnostics_);
    warn_if_planner_is_missing(job, diagnostics_);
    StagedTables& staged = tables_.emplace_front(job, folder, diagnostics_);

    const ScratchFolder scratch;
    const bool is_first_run = !fs::exists(folder / manifest_name);
    fs::path before = is_first_run ? staged.staging_folder() : folder;
    if (is_first_run && has_new_rosters() && make_from_old_rosters(config, scratch.path()))
      before = scratch.path();
    std::vector<Upload> uploads;
    const bool has_templates = std::ranges::any_of(
        job.tables(), [](const Table& table) { return table.spec().is_template(); });
    if (is_first_run && has_templates)
      uploads.push_back(whole_bundle(config, folder, staged.staging_folder()));
    if (const auto changed = stage_changed_pages(config, before, staged.staging_folder()))
      uploads.push_back(*changed);
    // Most wikis use only the templates.
    news_.uploads.insert(has_templates ? news_.uploads.begin() : news_.uploads.end(),
                         uploads.begin(), uploads.end());

    if (staged.is_current()) {
      tables_.pop_front();
    } else if (recorded_language(before) != recorded_language(staged.staging_folder())) {
      diagnostics_.warn(message("update.other_language"_phrase, folder.string(),
                                recorded_language(before).value_or("?")));
    } else {
      compare_tables(job, config, before, staged.staging_folder());
    }
  }

  /// Stands in for the earlier tables of a config that has none.
  bool make_from_old_rosters(const ConfigInFolder& config, const fs::path& folder) const {
    try {
      Diagnostics unheard;
      Outputs outputs(folder, {});
      Job(table_options(config), unheard).write(outputs);
      return true;
    } catch (const Error&) {  // it may name what only the new rosters have
      stop_if_interrupted();
      return false;
    }
  }

  void compare_tables(const Job& job, const ConfigInFolder& config, const fs::path& before,
                      const fs::path& after) try {
    std::set<std::string> shown_on_a_wiki;
    for (const Table& table : job.tables()) {
      const TableSpec& spec = table.spec();
      const bool is_readable =
          spec.has_format("wikitext") || spec.has_format("markdown") || spec.has_format("lua");
      if (is_readable && spec.kind->write_falls == nullptr) shown_on_a_wiki.insert(spec.name);
      const std::string csv = spec.name + ".csv";
      if (spec.kind->name == "setups" && fs::exists(before / csv) && fs::exists(after / csv))
        compare_setups(job.plan(), before / csv, after / csv);
    }
    for (Change& change : compare_folders(FileSet::found_in(before), FileSet::found_in(after),
                                          news_.language, diagnostics_)) {
      if (change.table == "changes.game_data"_phrase.in(news_.language)) {
        if (&config == configs_.data()) news_.versions.push_back(std::move(change));
        continue;
      }
      if (change.kind <= Change::Kind::changed && shown_on_a_wiki.contains(change.table))
        news_.figures.push_back(change);
      const bool is_of_a_file = change.table == "changes.files"_phrase.in(news_.language);
      const fs::path name = config.subfolder() / (is_of_a_file ? change.subject : change.table);
      news_.tables[name.generic_string()].push_back(std::move(change));
    }
  } catch (const Error& error) {  // a damaged table is replaced all the same
    diagnostics_.warn(message("update.cannot_compare"_phrase, before.string(), error.what()));
  }

  void compare_setups(const Plan& plan, const fs::path& before, const fs::path& after) {
    std::ranges::move(compare_summaries(before, after, news_.language),
                      std::back_inserter(news_.summaries));
    std::vector<const Stage*> stages;
    for (const Stage& stage : plan.stages) {
      if (stage.is_pit_stage()) stages.push_back(&stage);
    }
    const StageLabels labels(stages, news_.language, plan.stage_groups);
    for (const Stage* stage : stages)
      news_.stage_headings[stage->name.id] = labels.heading_of(*stage);
  }

  static Upload whole_bundle(const ConfigInFolder& config, const fs::path& folder,
                             const fs::path& staged) {
    Upload upload{folder / wiki_bundle_name, config.file.filename().string(), 0, true};
    read_wiki_bundle(staged / wiki_bundle_name, [&](const WikiPage& /*page*/) { ++upload.pages; });
    return upload;
  }

  /// A bundle that is still there has not been sent, so its pages stay in it, with their new text.
  std::optional<Upload> stage_changed_pages(const ConfigInFolder& config, const fs::path& before,
                                            const fs::path& after) {
    const std::string name = config.changed_pages_name();
    const PageChanges pages = compare_pages(before, after, changes_folder_ / name);
    pages_to_delete_.insert(pages.to_delete.begin(), pages.to_delete.end());
    for (const std::string& title : pages.added) new_pages_.insert(as_wiki_shows(title));
    stage_or_remove(name, pages.bundle);
    if (pages.bundle.empty()) return std::nullopt;
    return Upload{changes_folder_ / name, config.file.filename().string(),
                  pages.changed.size() + pages.added.size()};
  }

  void read_pages_to_delete() {
    const fs::path path = changes_folder_ / pages_to_delete_name;
    if (!fs::exists(path)) return;
    const SourcePtr list = decode(path.string(), read_bytes(path, {}), diagnostics_);
    for (const std::string_view title : split(list->text, '\n')) {
      if (!trim(title).empty()) pages_to_delete_.emplace(trim(title));
    }
  }

  void stage_or_remove(const std::string& name, std::string_view text) {
    const fs::path path = changes_folder_ / name;
    if (fs::exists(path) ? Sha256::of_file(path) == Sha256::of_bytes(text) : text.empty()) return;
    has_new_pages_ = true;
    changes_.expect_as_it_is(name);
    if (text.empty()) return emptied_.push_back(name);
    changes_.outputs().add(name, text);
  }

  void stage_changelog() {
    std::ranges::set_difference(pages_to_delete_, new_pages_,
                                std::back_inserter(news_.pages_to_delete));
    stage_or_remove(pages_to_delete_name,
                    news_.pages_to_delete.empty() ? "" : join(news_.pages_to_delete, "\n") + "\n");
    const fs::path last = changes_folder_ / changelog_name;
    if (fs::exists(last) && is_untouched_changelog(read_bytes(last, {})))
      changes_.expect_as_it_is(changelog_name);
    changes_.outputs().add(changelog_name, update_changelog(news_, changes_folder_));
  }

  /// The bundles go first and the rosters last, so that a run that is killed between them can be
  /// repeated with no page lost.
  void commit() {
    changes_.check_can_commit(emptied_);
    for (StagedTables& staged : tables_) staged.check_can_commit();
    if (rosters_) rosters_->check_can_commit();
    stop_if_interrupted();
    changes_.commit(emptied_);
    for (StagedTables& staged : tables_) staged.commit(diagnostics_);
    if (rosters_) rosters_->commit();
  }

  void tell_closing_words(bool has_news) const {
    const fs::path site = tables_folder_ / site_name;
    tell("\n" + (has_news ? message("update.done"_phrase,
                                    (changes_folder_ / changelog_name).lexically_normal().string())
                          : message("update.nothing_new"_phrase)));
    if (fs::exists(site)) tell(message("update.open_site"_phrase, site.string()));
    const std::string steps = upload_steps(news_);
    tell("\n" +
         (steps.empty() ? message("update.nothing_to_upload"_phrase) : std::string(trim(steps))));
  }

  const UpdateOptions& options_;
  std::vector<ConfigInFolder> configs_;
  Diagnostics& diagnostics_;
  fs::path rosters_folder_;
  fs::path tables_folder_;
  fs::path changes_folder_;
  StagedFolder changes_;  // the changelog and the bundles
  std::vector<std::string> emptied_;
  bool has_new_pages_ = false;
  std::optional<StagedRosters> rosters_;
  InputFolder::Replacements replacements_;
  std::list<StagedTables>
      tables_;  // that changed; the deepest first, which is the order to clean up in
  std::set<std::string> pages_to_delete_;
  std::set<std::string> new_pages_;
  std::size_t steps_ = 0;
  UpdateNews news_;
};

}  // namespace

ExitStatus run_update(const UpdateOptions& options, Diagnostics& diagnostics) {
  const std::optional<Language> chosen = wording_language(options.language);
  if (chosen) offer_message_language(*chosen);
  std::vector<ConfigInFolder> configs = configs_in(options.folder, diagnostics);
  if (configs.empty()) throw Error(message("update.no_config"_phrase, options.folder));
  offer_message_language(configs.front().language);
  catch_interrupts();
  Update(options, std::move(configs), diagnostics).run();
  return ExitStatus::same;
}

}  // namespace arkshift

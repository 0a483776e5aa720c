#pragma once

#include "site/page.hpp"
#include "site/site_table.hpp"

namespace arkshift {

/// Every table on one page, in both languages. The rows are plain HTML, so those of the first can
/// be read without the script that searches, sorts and pages them.
class TablesPage {
 public:
  TablesPage(OutputFile file, Plan& plan, std::vector<const TableSpec*> tables,
             std::vector<Link> links);

  std::unique_ptr<TableWriter> add_table() { return make_site_table(file_, plan_, facts_); }
  /// Makes the tables again in the other language, which is the plan's meanwhile.
  void close(Workers& workers);

 private:
  void start_language();
  void end_language(Workers& workers);

  OutputFile file_;
  PageFrame frame_;
  Plan& plan_;
  std::vector<const TableSpec*> tables_;
  std::vector<Link> links_;
  EnemyAnswers answers_;
  CellFacts facts_;
};

/// The config's title, or else the site's own.
Name title_of_tables(const Plan& plan);

}  // namespace arkshift

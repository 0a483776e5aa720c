#pragma once

#include "site/page.hpp"
#include "site/site_table.hpp"

namespace arkshift {

/// Every table on one page. The rows are plain HTML, so they can be read without the script that
/// searches, sorts and pages them.
class TablesPage {
 public:
  TablesPage(OutputFile file, const Plan& plan, const std::vector<const TableSpec*>& tables,
             const std::vector<Link>& links);

  std::unique_ptr<TableWriter> add_table() { return make_site_table(file_, plan_, facts_); }
  void close();

 private:
  OutputFile file_;
  PageFrame frame_;
  const Plan& plan_;
  CellFacts facts_;
};

/// The config's title, or else the site's own.
Name title_of_tables(const Plan& plan);

}  // namespace arkshift

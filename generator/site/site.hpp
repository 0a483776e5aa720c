#pragma once

#include "site/planner_page.hpp"
#include "site/tables_page.hpp"

namespace arkshift {

inline constexpr const char* site_name = "index.html";

/// The `html` format: a planner for each drop guide, and one page for all other tables. The
/// tables' page, or else the first planner, is index.html, and each page links to the others.
class Website {
 public:
  Website(Outputs& outputs, Plan& plan, const std::vector<const TableSpec*>& tables);

  /// For any table but a drop guide, whose planner needs no rows.
  std::unique_ptr<TableWriter> add_table() { return tables_page_.value().add_table(); }
  void close(Workers& workers);

 private:
  struct Planner {
    std::string file;
    const TableSpec* table;
    Name title;
  };

  std::vector<Link> links_from(std::string_view file) const;

  Outputs& outputs_;
  Plan& plan_;
  std::vector<Link> pages_;
  std::vector<Planner> planners_;
  std::optional<TablesPage> tables_page_;
};

}  // namespace arkshift

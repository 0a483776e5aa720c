#include "site/site.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace arkshift {
namespace {

/// A table's name may hold # or %, which mean something else in an address.
std::string address_of(std::string_view file) {
  std::string address;
  for (const char c : file)
    address += c == '#' || c == '%' ? fmt::format("%{:X}", int{c}) : std::string{c};
  return address;
}

}  // namespace

Website::Website(Outputs& outputs, Plan& plan, const std::vector<const TableSpec*>& tables)
    : outputs_(outputs), plan_(plan) {
  std::vector<const TableSpec*> on_page = tables;
  std::erase_if(on_page, [](const TableSpec* table) { return table->has_planner(); });
  if (!on_page.empty()) pages_.push_back({title_of_tables(plan), site_name});
  for (const TableSpec* table : tables) {
    if (!table->has_planner()) continue;
    const std::string file = pages_.empty() ? site_name : "planner-" + table->name + ".html";
    const Name& given = pages_.empty() && !plan.title.empty() ? plan.title : table->title;
    planners_.push_back({file, table, given.empty() ? name_from("planner.title"_phrase) : given});
    pages_.push_back({planners_.back().title, address_of(file)});
  }
  if (!on_page.empty())
    tables_page_.emplace(outputs.create(site_name), plan, on_page, links_from(site_name));
}

std::vector<Link> Website::links_from(std::string_view file) const {
  std::vector<Link> links = pages_;
  std::erase_if(links, [&](const Link& link) { return link.href == address_of(file); });
  links.insert(links.end(), plan_.see_also.begin(), plan_.see_also.end());
  return links;
}

void Website::close(Workers& workers) {
  if (tables_page_) tables_page_->close(workers);
  for (const auto& [file, table, title] : planners_)
    outputs_.add(file, planner_page(plan_, *table, title, links_from(file), workers));
}

}  // namespace arkshift

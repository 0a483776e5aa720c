#include "read/plan.hpp"

#include <fmt/format.h>

#include "text/text.hpp"

namespace arkshift {

std::string past_limit(std::string_view what, std::string_view key, std::int64_t limit) {
  return fmt::format("{} than the limit of {}; if that is meant, raise it with `limits: {{{}: N}}`",
                     what, with_thousands(static_cast<std::size_t>(limit)), key);
}

const TableSpec* Plan::find_table(std::string_view name) const {
  for (const TableSpec& table : tables) {
    if (fold(table.name) == fold(name)) return &table;
  }
  return nullptr;
}

std::vector<std::string> Plan::table_names() const {
  std::vector<std::string> names;
  names.reserve(tables.size());
  for (const TableSpec& table : tables) names.push_back(table.name);
  return names;
}

}  // namespace arkshift

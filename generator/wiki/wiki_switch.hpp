#pragma once

#include <set>

#include "tables/table_writer.hpp"
#include "wiki/wiki_bundle.hpp"

namespace arkshift {

/// Users' text as a template's argument, or as a label that such an argument matches.
std::string as_argument(std::string_view text);

/// A wiki page that gives the wikitext for its first argument.
class WikiSwitch {
 public:
  /// To end the arguments of a page with large cases.
  static constexpr const char* blank_argument = "|blank=";

  void add(const std::set<std::string>& labels, const std::string& result);
  void add_large(const std::set<std::string>& labels, const std::string& result);
  void set_default(const std::string& result) { cases_ += "|#default=" + result + "\n"; }

  /// Throws if it is larger than a page may be.
  WikiPage page(const std::string& title, const TableHead& head) const;

 private:
  std::string cases_;
  std::string large_cases_;
};

}  // namespace arkshift

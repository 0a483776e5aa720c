#include "read/site_links.hpp"

#include "parse/keys.hpp"
#include "parse/scalars.hpp"
#include "read/wording_keys.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

const std::vector<Key<Link>>& link_keys() {
  static const auto keys = [] {
    std::vector<Key<Link>> all{
        {"href", "A relative address, or one that starts with http:// or https://.", Schema::text(),
         [](Link& link, const Node& node) {
           link.href = read_label(node);
           const bool is_web =
               link.href.starts_with("http://") || link.href.starts_with("https://");
           if (!is_web && contains(link.href, ":"))
             throw Error(
                 node.place,
                 "expected a relative address, or one that starts with http:// or https://");
         }}};
    add_wording_keys(all, title_keys, "The link's text.",
                     [](Link& link) -> Name& { return link.title; });
    return all;
  }();
  return keys;
}

}  // namespace

std::vector<Link> read_links(const Node& node, Diagnostics& diagnostics) {
  std::vector<Link> links;
  for (const Node& item : node.one_or_many()) {
    Link link;
    if (!read_keys(item, link_keys(), message("mistakes.a_link"_phrase), link, diagnostics))
      continue;
    required_key(item, "href", message("mistakes.a_link"_phrase));
    if (link.title.empty()) link.title.common = link.href;
    links.push_back(std::move(link));
  }
  return links;
}

Schema links_schema() {
  return Schema::one_or_many(Schema::object(properties_of(link_keys()), {"href"}));
}

}  // namespace arkshift

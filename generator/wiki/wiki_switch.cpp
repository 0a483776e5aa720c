#include "wiki/wiki_switch.hpp"

#include <fmt/format.h>

#include "text/escaping.hpp"
#include "text/text.hpp"
#include "wiki/wiki_bundle.hpp"

namespace arkshift {
namespace {

// Without the '@', #switch would compare 1E3 and 1000 as numbers.
constexpr const char* switch_start = "{{#switch:@{{{1}}}";

std::string switch_labels(const std::set<std::string>& labels) {
  std::string text;
  for (const std::string& label : labels) {
    text += "|@" + as_argument(label);
    // MediaWiki starts a new line before a function's result that could be an item of a list.
    if (label.find_first_of("*#:;") == 0) text += "|@&#10;" + as_argument(label);
  }
  return text;
}

}  // namespace

std::string as_argument(std::string_view text) {
  return replace_all(wiki_text(text), "=", "&#61;");
}

void WikiSwitch::add(const std::set<std::string>& labels, const std::string& result) {
  if (!labels.empty()) cases_ += switch_labels(labels) + "=" + result + "\n";
}

// What a #switch returns counts once more against a page's include size, and a parameter's default
// does not. So this one only chooses between a parameter that is not set and one that is blank.
void WikiSwitch::add_large(const std::set<std::string>& labels, const std::string& result) {
  if (labels.empty()) return;
  large_cases_ += "<!--\n-->{{{ " + (switch_start + switch_labels(labels)) +
                  "=unset|#default=blank}} |" + result + "}}}";
}

WikiPage WikiSwitch::page(const std::string& title, const TableHead& head) const {
  const std::string body =
      (cases_.empty() ? "" : switch_start + ("\n" + cases_) + "}}") + large_cases_;
  if (body.size() > wiki_page_bytes) {
    throw Error(head.spec->place,
                fmt::format("the wiki page {} would be larger than a page may be; narrow this "
                            "template with `where`",
                            quote(title)));
  }
  return {title, "",
          "<noinclude>" + wiki_text(say(head.language, "templates.data_page"_phrase)) +
              "</noinclude><includeonly>" + body + "</includeonly>\n"};
}

}  // namespace arkshift

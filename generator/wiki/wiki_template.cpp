#include "wiki/wiki_template.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/output_names.hpp"
#include "tables/markup.hpp"
#include "text/escaping.hpp"
#include "text/text.hpp"
#include "wiki/wiki_map.hpp"
#include "wiki/wiki_switch.hpp"
#include "wiki/wikitext.hpp"

namespace arkshift {
namespace {

constexpr std::uint32_t shared_pages = 4;
constexpr const char* unclear_leaf = "unclear";

/// From 1 to `count`, by FNV-1a: unlike std::hash, it is the same in every build.
std::uint32_t page_number(std::string_view key, std::uint32_t count) {
  std::uint32_t hash = 2'166'136'261U;
  for (const char c : key) hash = (hash ^ static_cast<unsigned char>(c)) * 16'777'619U;
  return (hash ^ (hash >> 16U)) % count + 1;
}

std::string inclusion(const std::string& title, const std::string& arguments) {
  return "{{" + title + "|" + arguments + "}}";
}

std::string versions_title(const TableSpec& spec) {
  return fmt::format("{}{}/versions", template_namespace, spec.prefix);
}

/// How an editor would call the template, as code to copy.
std::string call_of(const TableSpec& spec, const std::string& name) {
  const std::string argument = name.empty() ? "" : (contains(name, "=") ? "|1=" : "|") + name;
  return "<code>" + wiki_text("{{" + spec.page + argument + "}}") + "</code>";
}

}  // namespace

void WikiTemplate::write_section(const TableSection& section) {
  if (!pending_.empty()) {
    const TableSection& last = pending_.back();
    const bool has_same_subject = last.subject == nullptr || section.subject == nullptr
                                      ? last.shared_as == section.shared_as
                                      : last.subject->identity == section.subject->identity;
    if (!has_same_subject || !last.includes.empty()) file_pending();
  }
  pending_.push_back(section);
}

std::string WikiTemplate::pending_text() const {
  TableSection ending;
  Notes notes;
  for (const TableSection& section : pending_) notes |= section.notes();
  std::string text;
  for (const TableSection& section : pending_) {
    const TableHead own = section_head(head_, section, notes);
    const bool has_map = section.figure.arena != nullptr;
    if (has_map) {
      text += fmt::format("<b>{}</b>\n", wiki_text(section.heading));
      text += wiki_map(section.figure, head_.language);
    }
    text += wiki_paragraphs(own, section);
    text += wiki_rows(own, section, has_map ? "" : wiki_text(section.heading));
    for (const std::string& remark : section.remarks) {
      if (std::count(ending.remarks.begin(), ending.remarks.end(), remark) == 0)
        ending.remarks.push_back(remark);
    }
  }
  text += wiki_notes(section_head(head_, ending, notes), notes);
  return replace_all(text, "|", "{{!}}");  // a bare bar would end the entry
}

void WikiTemplate::file_pending() {
  if (pending_.empty()) return;
  const TableSection& first = pending_.front();
  if (first.subject == nullptr) {
    shared_[first.shared_as] += pending_text();
  } else {
    const std::string& id = first.subject->key();
    Item& item = items_[id];
    if (item.text.empty()) {
      const Arena* arena = first.figure.arena;
      names_.add(id, *first.subject, arena != nullptr ? &arena->stage->title : nullptr);
      item.summary = first.heading.empty() ? first.paragraphs.front().text : first.heading;
    }
    item.text += "\n" + std::string(trim(pending_text())) + "\n";
    if (const std::string& key = pending_.back().includes; !key.empty()) {
      item.text += inclusion(data_title(shared_page_of(key)),
                             as_argument(key) + WikiSwitch::blank_argument) +
                   "\n";
      included_.insert(key);
    }
  }
  pending_.clear();
}

std::string WikiTemplate::data_title(std::string_view leaf) const {
  return fmt::format("{}{}/{}/{}", template_namespace, head_.spec->prefix,
                     as_wiki_title(head_.spec->name), leaf);
}

std::string WikiTemplate::page_of(const std::string& item) const {
  return std::to_string(page_number(item, head_.spec->kind->wiki_template->data_pages));
}

std::string WikiTemplate::shared_page_of(const std::string& key) const {
  return fmt::format("shared {}", page_number(key, shared_pages));
}

std::string WikiTemplate::choice_among(const std::set<std::string>& namesakes) const {
  std::string text = say(head_.language, "templates.ambiguous"_phrase, "{{{2}}}");
  for (const std::string& id : namesakes)
    text += fmt::format("\n* {} {}", call_of(*head_.spec, id), wiki_text(items_.at(id).summary));
  return text;
}

std::string WikiTemplate::documentation() const {
  const TableSpec& spec = *head_.spec;
  const Language language = head_.language;
  const std::string pages = fmt::format("[[Special:PrefixIndex/{}|{}]]", wiki_text(data_title("")),
                                        wiki_text(data_title("")));
  return fmt::format("{}\n\n{}\n\n{}\n", say(language, spec.kind->wiki_template->shows),
                     say(language, "templates.usage"_phrase, call_of(spec, ""),
                         call_of(spec, say(language, spec.kind->wiki_template->example))),
                     say(language, "templates.upkeep"_phrase, pages));
}

std::vector<WikiPage> WikiTemplate::pages() const {
  const TableSpec& spec = *head_.spec;
  std::map<std::string, WikiSwitch> switches;  // by the last step of their titles
  std::map<std::string, std::string> meanings;
  std::map<std::string, std::set<std::string>> spellings_by_page;
  std::map<std::set<std::string>, std::set<std::string>> ambiguous;
  for (const auto& [spelling, ids] : names_.claims()) {
    const std::string& first = *ids.begin();
    const bool is_clear = std::all_of(ids.begin(), ids.end(), [&](const std::string& id) {
      return items_.at(id).text == items_.at(first).text;
    });
    if (is_clear) meanings[spelling] = first;
    if (!is_clear) ambiguous[ids].insert(spelling);
    if (is_clear) spellings_by_page[page_of(first)].insert(spelling);
  }
  for (const auto& [page, spellings] : spellings_by_page) switches["names"].add(spellings, page);
  switches["names"].set_default(unclear_leaf);
  for (const auto& [ids, spellings] : ambiguous)
    switches[unclear_leaf].add(spellings, choice_among(ids));
  switches[unclear_leaf].set_default(
      say(head_.language, spec.kind->wiki_template->unknown, "{{{2}}}",
          call_of(spec, say(head_.language, spec.kind->wiki_template->example))));

  const std::string ending = inclusion(versions_title(spec), as_argument(spec.name));
  for (const auto& [id, item] : items_) {
    // A spelling that leads to another page may stay, so that a new namesake does not change this.
    std::set<std::string> spellings = names_.spellings_of(id);
    std::erase_if(spellings, [&, &own = id](const std::string& spelling) {
      const auto meant = meanings.find(spelling);
      return meant != meanings.end() && meant->second != own &&
             page_of(meant->second) == page_of(own);
    });
    switches[page_of(id)].add_large(
        spellings, "<div class=\"shift-template\" style=\"overflow-x:auto\">" + item.text + "\n" +
                       ending + "\n</div>");
  }
  for (const std::string& key : included_)
    switches[shared_page_of(key)].add_large({key}, shared_.at(key));

  const std::string name = "{{{1|{{PAGENAME}}}}}";
  const std::string spelling = "{{lc:" + name + "}}";
  const std::string lookup = inclusion(data_title(inclusion(data_title("names"), spelling)),
                                       spelling + "|" + name + WikiSwitch::blank_argument);
  std::vector<WikiPage> pages;
  pages.reserve(switches.size() + 1);
  for (const auto& [leaf, cases] : switches) pages.push_back(cases.page(data_title(leaf), head_));
  // A bot goes in order, and no page should lead to one that has not arrived yet.
  std::stable_partition(pages.begin(), pages.end(), [&](const WikiPage& page) {
    return contains(page.title, data_title("shared "));
  });
  std::stable_partition(pages.begin(), pages.end(),
                        [&](const WikiPage& page) { return page.title != data_title("names"); });
  pages.push_back({std::string(template_namespace) + spec.page, "",
                   "<includeonly>" + lookup + "</includeonly><noinclude>\n" + documentation() +
                       "</noinclude>\n"});
  return pages;
}

std::vector<WikiPage> version_pages(const std::vector<TableHead>& templates) {
  std::map<std::string, WikiSwitch> switches;
  for (const TableHead& head : templates) {
    std::vector<std::string> lines = head.paragraphs;
    lines.insert(lines.end(), head.remarks.begin(), head.remarks.end());
    lines.push_back(head.versions);
    for (std::string& line : lines) line = wiki_text(line);
    switches[versions_title(*head.spec)].add({head.spec->name},
                                             "<small>" + join(lines, "<br />") + "</small>");
  }
  std::vector<WikiPage> pages;
  pages.reserve(switches.size());
  for (const auto& [title, cases] : switches) pages.push_back(cases.page(title, templates.front()));
  return pages;
}

}  // namespace arkshift

#pragma once

#include "tables/table_writer.hpp"
#include "wiki/name_index.hpp"
#include "wiki/wiki_bundle.hpp"

namespace arkshift {

/// A template that shows the sections about one operator, enemy or stage, and the pages behind it.
/// One page turns a name into the number of a data page, which holds finished wikitext. An entry's
/// id alone decides that number, so that a change to one entry leaves the other pages alone.
class WikiTemplate : public TableWriter {
 public:
  Audience audience() const override { return Audience::readable; }
  bool takes_sections() const override { return true; }
  void begin(TableHead head) override { head_ = std::move(head); }
  void encode(std::string& /*out*/, std::size_t /*column*/, const Cell& /*cell*/) const override {}
  void write(const EncodedRows& /*rows*/) override {}
  void write_section(const TableSection& section) override;
  void finish() override { file_pending(); }

  const TableHead& head() const { return head_; }
  std::vector<WikiPage> pages() const;

 private:
  struct Item {
    std::string summary;  // tells it from its namesakes
    std::string text;
  };

  void file_pending();
  std::string pending_text() const;
  std::string data_title(std::string_view leaf) const;
  std::string page_of(const std::string& item) const;
  std::string shared_page_of(const std::string& key) const;
  std::string choice_among(const std::set<std::string>& namesakes) const;
  std::string documentation() const;

  TableHead head_;
  std::vector<TableSection> pending_;  // about one subject, so they share their footnotes
  std::map<std::string, Item> items_;  // by id
  std::map<std::string, std::string> shared_;
  std::set<std::string> included_;
  NameIndex names_;
};

/// The data versions stand on one page for each prefix, so that a new one changes only that.
std::vector<WikiPage> version_pages(const std::vector<TableHead>& templates);

}  // namespace arkshift

#include "formats/publication.hpp"

#include <algorithm>

#include "formats/manifest.hpp"
#include "formats/site.hpp"
#include "formats/staged_folder.hpp"
#include "formats/text_table.hpp"
#include "formats/wiki_bundle.hpp"
#include "formats/workbook.hpp"
#include "input/text.hpp"

namespace arkshift {
namespace {

std::vector<const TableSpec*> tables_in(Format format, const std::vector<Table>& tables) {
  std::vector<const TableSpec*> specs;
  for (const Table& table : tables) {
    const std::vector<Format>& formats = table.spec().formats;
    if (std::find(formats.begin(), formats.end(), format) != formats.end())
      specs.push_back(&table.spec());
  }
  return specs;
}

class Publication {
 public:
  Publication(const Plan& plan, const std::vector<Table>& tables, Outputs& outputs)
      : plan_(plan), outputs_(outputs) {
    if (const auto on_site = tables_in(Format::html, tables); !on_site.empty())
      site_.emplace(outputs, plan, on_site);
    if (!tables_in(Format::xlsx, tables).empty()) workbook_.emplace(outputs, plan.language);
  }

  std::size_t add(const Table& table, Workers& workers) {
    std::vector<std::unique_ptr<TableWriter>> owned;
    TableWriters writers;
    for (const Format format : table.spec().formats)
      writers.push_back(owned.emplace_back(writer_for(format)).get());
    const std::size_t rows = table.make(writers, workers);
    for (const TableWriter* writer : writers) {
      if (const auto* text = dynamic_cast<const TextTable*>(writer)) {
        pages_.insert(pages_.end(), text->pages().begin(), text->pages().end());
      }
    }
    return rows;
  }

  void close() {
    if (site_) site_->close();
    if (workbook_) workbook_->close();
    if (!pages_.empty()) write_wiki_bundle(pages_, outputs_);
    if (!outputs_.is_stdout()) outputs_.add(manifest_name, manifest_text(plan_, outputs_.hashes()));
  }

 private:
  std::unique_ptr<TableWriter> writer_for(Format format) {
    switch (format) {
      case Format::json:
        return make_json_table(outputs_);
      case Format::lua:
        return make_lua_table(outputs_);
      case Format::markdown:
        return make_markdown_table(outputs_);
      case Format::wikitext:
        return make_wikitext_table(outputs_);
      case Format::xlsx:
        return workbook_->add_table();
      case Format::html:
        return site_->add_table();
      case Format::csv:
        break;
    }
    return make_csv_table(outputs_);
  }

  const Plan& plan_;
  Outputs& outputs_;
  std::optional<Website> site_;
  std::optional<Workbook> workbook_;
  std::vector<WikiPage> pages_;
};

}  // namespace

std::size_t write_tables(const Plan& plan, const std::vector<Table>& tables, Outputs& outputs,
                         Workers& workers) {
  for (const Table& table : tables) {
    const TableSpec& spec = table.spec();
    if (!outputs.is_stdout() && fold(spec.name + ".json") == manifest_name &&
        std::count(spec.formats.begin(), spec.formats.end(), Format::json) > 0)
      throw Error(spec.place, "this table would have the manifest's file name; rename it");
  }
  Publication publication(plan, tables, outputs);
  std::size_t rows = 0;
  for (const Table& table : tables) rows += publication.add(table, workers);
  publication.close();
  return rows;
}

}  // namespace arkshift

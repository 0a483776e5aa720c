#include "formats/text_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wiki/wiki_bundle.hpp"

namespace arkshift {
namespace {

/// Parts link to each other in runs of this many, and each run to its neighbours.
constexpr std::size_t most_open_parts = 50;

}  // namespace

void TextTable::begin(TableHead head) {
  head_ = std::move(head);
  prepare();
  if (!is_paged()) return;
  const std::size_t frame = header(head_.title).size() + footer(head_.possible_notes).size();
  room_ = wiki_page_bytes - std::min(wiki_page_bytes, frame);
}

std::string TextTable::page_of_part(std::size_t number) const {
  return fmt::format("{}{}{}", traits_.wiki_namespace.value_or(""), head_.spec->page,
                     number == 1 ? "" : fmt::format("/{}", number));
}

// Not before the first row, so that a table that fails at once prints nothing to a pipe.
void TextTable::open_part() {
  if (files_.size() == most_open_parts) close_parts(parts_ + 1);
  const bool is_first = ++parts_ == 1;
  const std::string name =
      fmt::format("{}{}.{}", head_.spec->name, is_first ? "" : fmt::format(".part{}", parts_),
                  traits_.extension);
  files_.push_back(outputs_.create(name));
  files_.back().write(header(
      is_first ? head_.title : say(head_.language, "formats.part"_phrase, head_.title, parts_)));
  row_bytes_ = 0;
  used_ = {};
  if (is_paged()) pages_.push_back({page_of_part(parts_), name});
}

void TextTable::close_parts(std::size_t last_linked) {
  const std::size_t before = parts_ - files_.size();
  for (std::size_t i = 0; i < files_.size(); ++i) {
    if (last_linked > 1)
      files_[i].write(
          links_to_parts(std::max<std::size_t>(before, 1), last_linked, before + i + 1));
    files_[i].close();
  }
  files_.clear();
}

void TextTable::append(std::string_view rows, Notes notes) {
  if (rows.empty()) return;
  if (parts_ == 0) open_part();
  files_.back().write(rows.substr(row_bytes_ > 0 ? 0 : traits_.separator_bytes));
  row_bytes_ += rows.size();
  used_ |= notes;
}

void TextTable::hold(std::string_view row, Notes notes) {
  if (row.size() > room_)
    throw Error(head_.spec->place, "one row of this table is larger than a wiki page may be");
  const std::string_view stage = stage_in(row);
  if (stage.empty() || stage != held_stage_ || held_.text.size() + row.size() > room_) {
    release_held();
    held_stage_ = stage;
  }
  held_.text += row;
  held_.notes |= notes;
}

void TextTable::release_held() {
  if (row_bytes_ + held_.text.size() > room_) {
    files_.back().write(footer(used_));
    open_part();
  }
  append(held_.text, held_.notes);
  held_.clear();
}

void TextTable::write(const EncodedRows& rows) {
  if (!is_paged()) return append(rows.text, rows.notes);
  std::size_t start = 0;
  for (const std::size_t end : rows.ends) {
    hold(std::string_view(rows.text).substr(start, end - start), rows.notes);
    start = end;
  }
}

void TextTable::write_section(const TableSection& section) {
  EncodedRows as_one_row;
  as_one_row.text = section_text(section);
  as_one_row.end_row();
  write(as_one_row);
}

void TextTable::finish() {
  if (is_paged()) release_held();
  if (parts_ == 0) open_part();
  files_.back().write(footer(used_));
  close_parts(parts_);
}

}  // namespace arkshift

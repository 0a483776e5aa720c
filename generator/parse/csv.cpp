#include "parse/csv.hpp"

#include <algorithm>
#include <limits>  // libfccp/csv.h needs it

#define CSV_IO_NO_THREAD
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wstringop-truncation"
#endif
#include <libfccp/csv.h>
#pragma GCC diagnostic pop

#include "parse/scalars.hpp"
#include "text/text.hpp"
#include "text/words.hpp"

namespace arkshift {
namespace {

constexpr std::size_t most_columns = 100'000;

/// Whether the text, apostrophes aside, starts as a formula does.
bool needs_guard(std::string_view text) {
  const std::size_t first = text.find_first_not_of('\'');
  return first != text.npos && contains("=+-@\t\r", text.substr(first, 1));
}

/// Whether `text` is one quoted run, with every inner quote doubled.
bool is_quoted(std::string_view text) {
  return text.size() >= 2 && text.front() == '"' && text.back() == '"' &&
         !contains(replace_all(text.substr(1, text.size() - 2), "\"\"", ""), "\"");
}

/// CSVReader wants its columns at compile time and no line break in a cell, so this drives the
/// library's LineReader and quoting policy directly.
template <char separator>
class RecordReader {
 public:
  RecordReader(const SourcePtr& source, std::size_t start)
      : source_(source),
        // Debian's copy reads past a last line that has no line end.
        text_(source->text.substr(start) + "\n"),
        lines_("", text_.data(), text_.data() + text_.size()),
        next_offset_(start) {}

  bool next(CsvRecord& cells) {
    cells.clear();
    record_.clear();
    record_offset_ = next_offset_;
    if (!append_line()) return false;
    for (std::size_t start = 0; start <= record_.size();) {
      if (cells.size() == most_columns) throw Error(place(start), "this row has too many cells");
      start = std::min(record_.find_first_not_of(' ', start), record_.size());
      const std::size_t end = find_end(start);
      cells.push_back({cell_text(start, end), record_offset_ + start});
      start = end + 1;
    }
    return true;
  }

 private:
  using Quoting = io::double_quote_escape<separator, '"'>;

  Place place(std::size_t index) const { return {source_, record_offset_ + index}; }

  bool append_line() {
    try {
      const char* line = lines_.next_line();
      if (line == nullptr) return false;
      record_ += line;
    } catch (const io::error::line_length_limit_exceeded&) {
      throw Error({source_, next_offset_}, "this line is longer than 16 MiB");
    }
    next_offset_ = record_offset_ + record_.size() + 1;
    return true;
  }

  /// Takes in further lines for as long as the cell's quote is open.
  std::size_t find_end(std::size_t start) {
    if (record_[start] != '"') return std::min(record_.find(separator, start), record_.size());
    for (std::size_t scanned = start + 1;;) {
      const std::size_t closing = record_.find('"', scanned);
      if (closing == std::string::npos) {
        record_ += '\n';
        scanned = record_.size();
        if (!append_line()) throw Error(place(start), message("mistakes.open_cell_quote"_phrase));
      } else if (record_[closing + 1] == '"') {
        scanned = closing + 2;
      } else {
        break;
      }
    }
    try {
      return static_cast<std::size_t>(Quoting::find_next_column_end(&record_[start]) -
                                      record_.data());
    } catch (const io::error::escaped_string_not_closed&) {
      throw Error(place(start), message("mistakes.open_inner_quote"_phrase));
    }
  }

  std::string cell_text(std::size_t start, std::size_t end) const {
    std::string text(trim(std::string_view(record_).substr(start, end - start)));
    if (is_quoted(text)) {
      char* first = text.data();
      char* last = first + text.size();
      Quoting::unescape(first, last);
      text = std::string(first, last);
    } else if (contains(text, "\n")) {
      throw Error(place(start), message("mistakes.quote_past_cell"_phrase));
    }
    if (text.starts_with('\'') && needs_guard(text)) text.erase(0, 1);
    return text;
  }

  const SourcePtr& source_;
  std::string text_;
  io::LineReader lines_;
  std::string record_;
  std::size_t record_offset_ = 0;
  std::size_t next_offset_;
};

template <char separator>
void read_records(const SourcePtr& source, std::size_t start,
                  const std::function<bool(CsvRecord&)>& visit) {
  RecordReader<separator> reader(source, start);
  const auto is_empty = [](const CsvCell& cell) { return trim(cell.text).empty(); };
  for (CsvRecord record; reader.next(record);) {
    if (!std::all_of(record.begin(), record.end(), is_empty) && !visit(record)) return;
  }
}

}  // namespace

bool is_filled(const CsvCell& cell) { return !trim(cell.text).empty(); }

void read_csv_records(const SourcePtr& source, std::size_t start, char separator,
                      const std::function<bool(CsvRecord&)>& visit) {
  switch (separator) {
    case ';':
      return read_records<';'>(source, start, visit);
    case '\t':
      return read_records<'\t'>(source, start, visit);
    case '|':
      return read_records<'|'>(source, start, visit);
    default:
      return read_records<','>(source, start, visit);
  }
}

void append_csv_text(std::string& out, std::string_view text) {
  const std::string_view guard = needs_guard(text) ? "'" : "";
  if (text.find_first_of(",\"\n\r\t") == text.npos && trim(text).size() == text.size()) {
    out.append(guard).append(text);
  } else {
    out.append("\"").append(guard).append(replace_all(text, "\"", "\"\"")).append("\"");
  }
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += ',';
    if (cell.starts_with('-') && trim(cell) == cell && parse_number(cell)) {
      line += cell;
    } else {
      append_csv_text(line, cell);
    }
  }
  return line + '\n';
}

}  // namespace arkshift

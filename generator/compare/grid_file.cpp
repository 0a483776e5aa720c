#include "compare/grid_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "parse/csv.hpp"
#include "parse/csv_header.hpp"
#include "parse/decoding.hpp"
#include "parse/files.hpp"
#include "parse/json.hpp"
#include "query/fields.hpp"
#include "read/entry_reader.hpp"
#include "read/game_tables.hpp"
#include "read/stage_file.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

constexpr SizeLimit comparable_size{512, "a table this large cannot be compared by key"};

/// Where the last whole record of `bytes` ends. Zero if the file cannot be cut there.
using RecordEnd = std::size_t (*)(std::string_view bytes);

std::size_t after_last_line(std::string_view bytes) { return bytes.rfind('\n') + 1; }

std::size_t after_last_csv_record(std::string_view bytes) {
  std::size_t end = after_last_line(bytes);
  auto quotes = std::count(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(end), '"');
  while (end > 0 && (quotes % 2 != 0 || bytes[end - 1] != '\n')) quotes -= bytes[--end] == '"';
  return end;
}

/// In the layout that we write, no other line starts with a brace.
std::size_t after_last_json_record(std::string_view bytes) {
  const std::size_t end = bytes.rfind("},\n{");
  return end == bytes.npos || !(bytes.starts_with("[\n{") || bytes.starts_with('{')) ? 0 : end + 3;
}

/// Shows `take` a file in slices of whole records, each with a name for messages. A file of a
/// roster's size is one slice, so that its encoding is judged from all of it.
void read_slices(const std::filesystem::path& path, RecordEnd record_end,
                 const std::function<void(const std::string&, std::string_view)>& take) {
  constexpr std::size_t slice_bytes = mebibyte;
  const std::uintmax_t size = std::filesystem::file_size(path);
  if (size <= SizeLimit().mebibytes * mebibyte || size > comparable_size.mebibytes * mebibyte)
    return take(path.string(), read_bytes(path, comparable_size));
  std::string unread;
  std::size_t wanted = slice_bytes;
  std::ptrdiff_t line = 1;
  const auto hand_over = [&](std::size_t end) {
    const std::string_view slice = std::string_view(unread).substr(0, end);
    take(line == 1 ? path.string() : fmt::format("{} (from its line {})", path.string(), line),
         slice);
    line += std::count(slice.begin(), slice.end(), '\n');
    unread.erase(0, end);
  };
  read_blocks(path, [&](std::string_view block) {
    unread += block;
    if (unread.size() < wanted) return;
    const bool is_utf16 = contains(std::string_view(unread).substr(0, 64), {"\0", 1});
    const std::size_t end = is_utf16 ? 0 : record_end(unread);
    if (end > 0) hand_over(end);
    wanted = end > 0 ? slice_bytes : 2 * wanted;
  });
  hand_over(unread.size());
}

void add_cells(Grid& grid, const std::vector<std::string>& cells) {
  grid.add(std::vector<std::string_view>(cells.begin(), cells.end()));
}

char separator_of(std::string_view text) {
  const std::string_view header = text.substr(0, text.find('\n'));
  const auto times = [&](char c) { return std::count(header.begin(), header.end(), c); };
  return std::max({',', ';', '\t'}, [&](char a, char b) { return times(a) < times(b); });
}

/// A roster may have titles or a `sep=` line above its header, which this blanks.
char take_off_preamble(Source& source) {
  std::vector<Word> known;
  for (const Field& field : all_fields()) known.push_back({field.name, field.heading});
  for (const Vocabulary keys : {EntryReader<Skill>::key_words(), EntryReader<Enemy>::key_words()})
    known.insert(known.end(), keys.begin(), keys.end());
  const char usual = separator_of(source.text);
  const std::string_view text = source.text;
  if (find_word(known, text.substr(0, text.find_first_of(std::string{usual, '\n'}))) != nullptr)
    return usual;

  constexpr std::size_t bytes_of_a_start = 16'384;
  const std::string_view start = text.substr(0, bytes_of_a_start);
  try {
    const CsvHeader header =
        find_csv_header(std::make_shared<Source>(Source{
                            source.name, std::string(start.substr(0, after_last_line(start)))}),
                        known);
    std::replace_if(
        source.text.begin(),
        source.text.begin() + static_cast<std::ptrdiff_t>(
                                  after_last_line(start.substr(0, header.cells.front().offset))),
        [](char c) { return c != '\n'; }, ' ');
    return header.separator;
  } catch (const Error&) {
    return usual;  // its headings are all its own
  }
}

/// Splits a line, if it has nothing for the CSV reader to unquote, trim or skip.
bool split_plain_line(std::string_view line, char separator, std::vector<std::string_view>& cells) {
  const auto is_bare = [](char c) { return c > ' ' && c < '\x7F'; };
  cells.clear();
  if (line.find('"') != line.npos || line.find_first_not_of(separator) == line.npos) return false;
  for (std::size_t start = 0, end = 0; start <= line.size(); start = ++end) {
    while (end < line.size() && line[end] != separator) ++end;
    const std::string_view cell = cells.emplace_back(line.data() + start, end - start);
    if (cell.empty()) continue;
    if (cell.front() == '\'' ||
        (!(is_bare(cell.front()) && is_bare(cell.back())) && trim(cell) != cell))
      return false;
  }
  return true;
}

/// Nearly all lines are plain, and splitting them here takes a fraction of the reader's time. It is
/// shown a stub for each, so that the rows keep their order and its messages their line numbers.
void add_csv_records(const Source& source, char separator, Grid& grid) {
  const auto stubbed = std::make_shared<Source>(Source{source.name, ""});
  std::deque<std::pair<std::size_t, std::string_view>> stubs;  // an offset, and the line
  std::vector<std::string_view> cells;
  bool is_first_run = true;
  bool may_be_in_quotes = false;
  for (const std::string_view line : split(source.text, '\n')) {
    const bool is_plain = !may_be_in_quotes && split_plain_line(line, separator, cells);
    is_first_run = is_first_run && is_plain;
    if (is_first_run) {
      grid.add(cells);
    } else if (is_plain) {
      stubs.emplace_back(stubbed->text.size(), line);
      stubbed->text += '_';
    } else {
      may_be_in_quotes = may_be_in_quotes || std::count(line.begin(), line.end(), '"') % 2 != 0;
      stubbed->text += line;
    }
    stubbed->text += '\n';
  }
  read_csv_records(stubbed, 0, separator, [&](CsvRecord& record) {
    if (!stubs.empty() && stubs.front().first == record.front().offset) {
      split_plain_line(stubs.front().second, separator, cells);
      stubs.pop_front();
    } else {
      cells.clear();
      for (const CsvCell& cell : record) cells.emplace_back(cell.text);
    }
    grid.add(cells);
    return true;
  });
}

void read_csv_grid(const std::filesystem::path& path, Grid& grid, Diagnostics& diagnostics) {
  std::optional<char> separator;
  read_slices(path, after_last_csv_record, [&](const std::string& name, std::string_view bytes) {
    const bool is_decoded = separator && !contains(bytes, "\r") && !contains(bytes, {"\0", 1}) &&
                            find_invalid_utf8(bytes) == bytes.npos;
    if (is_decoded) return add_csv_records({name, std::string(bytes)}, *separator, grid);
    Diagnostics later_guesses;  // the first slice's warning stands for the file
    Source source = *decode(name, bytes, separator ? later_guesses : diagnostics);
    if (!separator) separator = take_off_preamble(source);
    add_csv_records(source, *separator, grid);
  });
}

std::string cell_text_of(const Json& value) {
  if (value.is_string()) return std::string(value.text());
  if (!value.is_array()) return value.exists() ? value.minified() : "";
  std::vector<std::string> parts;
  for (const Json& item : value.items()) parts.push_back(cell_text_of(item));
  return join(parts, ";");
}

void add_json_records(const Json& root, Grid& grid) {
  for (const Json& record : root.is_array() ? root.items() : std::vector<Json>()) {
    if (!record.is_object()) return;
    const auto members = record.members();
    std::vector<std::string> cells;
    if (grid.columns().empty()) {
      for (const auto& [key, value] : members) cells.emplace_back(key);
      add_cells(grid, std::exchange(cells, {}));
    }
    for (const Grid::Column& column : grid.columns()) {
      const std::size_t i = cells.size();
      const bool is_in_order = i < members.size() && members[i].first == column.heading;
      cells.push_back(cell_text_of(is_in_order ? members[i].second : record[column.heading]));
    }
    add_cells(grid, cells);
  }
}

void read_json_grid(const std::filesystem::path& path, Grid& grid) {
  bool is_first = true;
  read_slices(path, after_last_json_record, [&](const std::string& name, std::string_view bytes) {
    std::string array = (std::exchange(is_first, false) ? "" : "[") + std::string(bytes);
    if (array.ends_with("},\n")) array[array.size() - 2] = ']';
    add_json_records(JsonDocument(name, std::move(array)).root(), grid);
  });
}

/// Reads the rows that we write, which have one space inside each bar.
std::vector<std::string> markdown_cells(std::string_view line) {
  std::vector<std::string> cells{""};
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (line[i] == '|') {
      cells.emplace_back();
    } else if (line.substr(i).starts_with("<sup>")) {
      i = std::min(line.find("</sup>", i), line.size()) + std::string_view("/sup>").size();
    } else {
      cells.back() += line[line[i] == '\\' && i + 1 < line.size() ? ++i : i];
    }
  }
  cells.pop_back();
  for (std::string& cell : cells) cell = std::string(trim(cell));
  return cells;
}

/// Returns whether the file is one table, and not a run of sections.
bool read_markdown_grid(const std::filesystem::path& path, Grid& grid, Diagnostics& diagnostics) {
  std::size_t rules = 0;
  read_slices(path, after_last_line, [&](const std::string& name, std::string_view bytes) {
    const SourcePtr source = decode(name, bytes, diagnostics);
    for (const std::string_view line : split(source->text, '\n')) {
      rules += line.starts_with("|--") ? 1U : 0U;
      if (line.starts_with("| ") && rules <= 1) add_cells(grid, markdown_cells(line));
    }
  });
  return rules <= 1;
}

void read_stage_grid(const std::filesystem::path& path, Grid& grid, Diagnostics& diagnostics) {
  const SourcePtr source = decode(path.string(), read_bytes(path, comparable_size), diagnostics);
  for (const Stage& stage : read_stages(source, diagnostics)) {
    std::vector<std::string> keys{"stage_id"};
    std::vector<std::string> cells{stage.name.id};
    for (const auto& [key, value] : facts_of(stage)) {
      keys.push_back(key == "code" ? "stage" : key);
      cells.push_back(key == "code" ? stage.name.common : value);
    }
    if (grid.columns().empty()) add_cells(grid, keys);
    add_cells(grid, cells);
  }
}

}  // namespace

bool may_hold_grid(const std::string& file_name) {
  return file_name.ends_with(".csv") || file_name.ends_with(".json") ||
         file_name.ends_with(".md") || file_name == stages_file;
}

bool read_grid(const std::filesystem::path& path, Grid& grid, Diagnostics& diagnostics) {
  if (path.extension() == ".csv") read_csv_grid(path, grid, diagnostics);
  if (path.extension() == ".json") read_json_grid(path, grid);
  if (path.extension() == ".md" && !read_markdown_grid(path, grid, diagnostics)) return false;
  if (path.filename() == stages_file) read_stage_grid(path, grid, diagnostics);
  return !grid.columns().empty();
}

}  // namespace arkshift

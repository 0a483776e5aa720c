#include "compare/grid_file.hpp"

#include <algorithm>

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

/// Where the headings start, and the separator. A roster may have titles or a `sep=` line first.
std::pair<std::size_t, char> start_of_table(const SourcePtr& source) {
  std::vector<Word> known;
  for (const Field& field : all_fields()) known.push_back({field.name, field.heading});
  for (const Vocabulary keys : {EntryReader<Skill>::key_words(), EntryReader<Enemy>::key_words()})
    known.insert(known.end(), keys.begin(), keys.end());
  const std::string& text = source->text;
  try {
    const CsvHeader header = find_csv_header(source, known);
    const std::size_t first_cell = header.cells.front().offset;
    return {std::string_view(text).substr(0, first_cell).rfind('\n') + 1, header.separator};
  } catch (const Error&) {  // its headings are all its own
    return {0, text[std::min(text.find_first_of(",;\t\n"), text.size())]};
  }
}

void read_csv_grid(const SourcePtr& source, Grid& grid) {
  const auto [start, separator] = start_of_table(source);
  grid.titles = trim(std::string_view(source->text).substr(0, start));
  std::vector<std::string> cells;
  read_csv_records(source, start, separator, [&](CsvRecord& record) {
    while (!is_filled(record.back())) record.pop_back();
    cells.clear();
    for (CsvCell& cell : record) cells.push_back(std::move(cell.text));
    grid.add(cells);
    return true;
  });
}

std::string cell_text_of(const Json& value) {
  if (value.is_string()) return std::string(value.text());
  if (!value.is_array()) return value.exists() ? value.minified() : "";
  std::vector<std::string> parts;
  for (const Json& item : value.items()) parts.push_back(cell_text_of(item));
  return join(parts, ";");
}

bool read_json_grid(const Json& root, Grid& grid) {
  if (!root.is_array()) return false;
  for (const Json& item : root.items()) {
    if (!item.is_object()) return false;
    std::vector<std::pair<std::string, std::string>> record;
    for (const auto& [key, value] : item.members()) record.emplace_back(key, cell_text_of(value));
    grid.add_record(record);
  }
  return true;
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
bool read_markdown_grid(const Source& source, Grid& grid) {
  std::size_t rules = 0;
  for (const std::string_view line : split(source.text, '\n')) {
    if (line.starts_with("|--") && ++rules > 1) return false;
    if (line.starts_with("| ")) grid.add(markdown_cells(line));
  }
  return true;
}

void read_stage_grid(const SourcePtr& source, Grid& grid, Diagnostics& diagnostics) {
  for (const Stage& stage : read_stages(source, diagnostics)) {
    std::vector<std::pair<std::string, std::string>> record{{"stage_id", stage.name.id}};
    for (const auto& [key, value] : facts_of(stage))
      record.emplace_back(key == "code" ? "stage" : key, key == "code" ? stage.name.common : value);
    grid.add_record(record);
  }
}

}  // namespace

bool may_hold_grid(const std::string& file_name) {
  return file_name.ends_with(".csv") || file_name.ends_with(".json") ||
         file_name.ends_with(".md") || file_name == stages_file;
}

bool read_grid(const std::filesystem::path& path, Grid& grid, Diagnostics& diagnostics) {
  if (path.extension() == ".json") {
    const JsonDocument document(path.string(), read_bytes(path, comparable_size));
    return read_json_grid(document.root(), grid) && !grid.columns().empty();
  }
  const SourcePtr source = decode(path.string(), read_bytes(path, comparable_size), diagnostics);
  if (path.extension() == ".csv") read_csv_grid(source, grid);
  if (path.extension() == ".md" && !read_markdown_grid(*source, grid)) return false;
  if (path.filename() == stages_file) read_stage_grid(source, grid, diagnostics);
  return !grid.columns().empty();
}

}  // namespace arkshift

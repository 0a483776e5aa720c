#include "formats/workbook_cell.hpp"

#include <charconv>
#include <cstring>

namespace arkshift {
namespace {

/// Where the run that begins at `start` ends.
std::size_t end_of_run(std::string_view text, std::size_t start) {
  if (start == 0 && text.starts_with("<r>")) return 1;
  for (std::size_t at = text.find("_x", start); at != text.npos; at = text.find("_x", at + 1)) {
    if (at + 6 < text.size() && text[at + 6] == '_') return at + 1;
  }
  return text.size();
}

}  // namespace

WorkbookCell WorkbookCell::of_text(const std::string& text) {
  WorkbookCell cell;
  cell.text = text;
  cell.looks_like_markup = end_of_run(text, 0) < text.size();
  return cell;
}

void WorkbookCell::pack(std::string& out, const Cell& cell) {
  const std::string& text = cell.text;
  WorkbookCell packed = of_text(text);
  packed.notes = cell.notes;
  if (cell.kind == Cell::Kind::number) {
    std::from_chars(text.data(), text.data() + text.size(), packed.number);
    const std::size_t point = text.find('.');
    packed.decimals = static_cast<std::uint16_t>(point == text.npos ? 0 : text.size() - point - 1);
  }
  out.append(reinterpret_cast<const char*>(&packed), sizeof packed).append(text).push_back('\0');
}

WorkbookCell WorkbookCell::unpack(std::string_view& packed) {
  WorkbookCell cell;
  std::memcpy(&cell, packed.data(), sizeof cell);
  cell.text = packed.substr(sizeof cell, cell.text.size());
  packed.remove_prefix(sizeof cell + cell.text.size() + 1);
  return cell;
}

std::vector<std::string> harmless_runs(std::string_view text) {
  std::vector<std::string> runs;
  for (std::size_t start = 0; start < text.size(); start += runs.back().size())
    runs.emplace_back(text.substr(start, end_of_run(text, start) - start));
  return runs;
}

}  // namespace arkshift

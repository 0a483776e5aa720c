#pragma once

#include <functional>
#include <string>
#include <vector>

#include "text/diagnostics.hpp"

// The CSV dialect: reading records, and writing cells that read back unchanged.
namespace arkshift {

struct CsvCell {
  std::string text;  // trimmed, unless it was quoted
  std::size_t offset = 0;
};
using CsvRecord = std::vector<CsvCell>;

bool is_filled(const CsvCell& cell);

/// Calls `visit` with each record that is not blank, from byte `start` on, until it returns false.
/// The separator is a comma, a semicolon, a tab or a bar.
void read_csv_records(const SourcePtr& source, std::size_t start, char separator,
                      const std::function<bool(CsvRecord&)>& visit);

/// Appends a text cell, quoted if need be, and guarded so that no spreadsheet runs it as a formula.
void append_csv_text(std::string& out, std::string_view text);

/// A line of text and number cells. What parses as a number is written as one.
std::string csv_line(const std::vector<std::string>& cells);

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace arkshift

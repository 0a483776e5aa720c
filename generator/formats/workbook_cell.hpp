#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tables/table_writer.hpp"

namespace arkshift {

/// A cell as libxlsxwriter takes it. Any thread may prepare one; only one may call the library.
struct WorkbookCell {
  std::string_view text;  // a zero byte follows it
  double number = 0;
  std::optional<std::uint16_t> decimals;  // if it is a number
  bool looks_like_markup = false;
  Notes notes;

  /// It refers to `text`.
  static WorkbookCell of_text(const std::string& text);

  /// As text: its notes' bits, a letter for its kind, its own text, and a zero byte.
  static void pack(std::string& out, const Cell& cell);
  /// Takes the first packed cell off `packed`, and refers to its text there.
  static WorkbookCell unpack(std::string_view& packed);
};

/// Cuts text into runs so that it is not taken for markup: the library passes text between <r> and
/// </r> through as XML, and Excel reads _x0041_ as a letter.
std::vector<std::string> harmless_runs(std::string_view text);

}  // namespace arkshift

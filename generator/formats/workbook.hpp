#pragma once

#include <map>
#include <memory>
#include <set>

#include "formats/workbook_cell.hpp"
#include "publish/outputs.hpp"
#include "tables/table_writer.hpp"

struct lxw_workbook;
struct lxw_worksheet;
struct lxw_format;

namespace arkshift {

inline constexpr const char* workbook_name = "tables.xlsx";

/// tables.xlsx: a sheet for each table, and one that states versions and assumptions.
class Workbook {
 public:
  Workbook(Outputs& outputs, Language language);
  ~Workbook();
  Workbook(const Workbook&) = delete;
  Workbook& operator=(const Workbook&) = delete;

  std::unique_ptr<TableWriter> add_table();
  void close();

 private:
  class TableSheets;

  enum class Look { plain, heading, assumed, wrapped };
  struct Style {
    Look look = Look::plain;
    bool is_to_the_right = false;
    std::optional<std::uint16_t> decimals = {};  // of a number

    friend auto operator<=>(const Style&, const Style&) = default;
  };

  /// A sheet, which counts what goes into it so that the file can be verified.
  struct Sheet {
    lxw_worksheet* handle = nullptr;
    std::size_t index = 0;
    std::string name;
  };

  Sheet add_sheet(const std::string& wanted_name);
  lxw_format* format(const Style& style);
  void put_text(const Sheet& sheet, std::size_t row, std::size_t column, const std::string& text,
                Style style);
  void put(const Sheet& sheet, std::size_t row, std::size_t column, const WorkbookCell& cell,
           lxw_format* format);
  void check(int error) const;
  void write_about();

  Outputs& outputs_;
  Language language_;
  std::string scratch_folder_;
  lxw_workbook* book_;
  std::map<Style, lxw_format*> formats_;
  std::set<std::string> folded_names_;
  std::vector<std::size_t> cell_counts_;                    // for each sheet
  std::vector<std::pair<std::string, std::string>> about_;  // a label and a text, for each row
};

}  // namespace arkshift

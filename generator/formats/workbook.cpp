#include "formats/workbook.hpp"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include <algorithm>

#include "formats/workbook_check.hpp"
#include "publish/manifest.hpp"
#include "tables/markup.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

constexpr std::size_t longest_sheet_name = 31;  // UTF-16 units
constexpr std::size_t longest_cell = 32'767;    // UTF-16 units
constexpr std::size_t widest_column = 60;
constexpr std::size_t about_width = 110;
constexpr std::size_t tallest_row = 27;             // lines
constexpr std::time_t creation_time = 946'684'800;  // any fixed time, for repeatable bytes

std::size_t utf16_length(std::string_view text) {
  std::size_t units = 0;
  for (const char32_t c : code_points(text)) units += c > 0xFFFF ? 2 : 1;
  return units;
}

std::string cut_sheet_name(std::string_view name, std::size_t room) {
  std::string result;
  for (const char32_t c : code_points(name)) {
    const std::size_t units = c > 0xFFFF ? 2 : 1;
    if (units > room) break;
    room -= units;
    result += c == '[' ? "(" : c == ']' ? ")" : to_utf8(c);
  }
  if (result.starts_with('\'')) result.front() = '_';
  if (result.ends_with('\'')) result.back() = '_';
  return result;
}

}  // namespace

/// One table, on as many sheets as Excel's limit on rows calls for.
class Workbook::TableSheets : public TableWriter {
 public:
  explicit TableSheets(Workbook& book) : book_(book) {}

  Audience audience() const override { return Audience::readable; }

  void begin(TableHead head) override {
    head_ = std::move(head);
    for (const Column& column : head_.columns) headings_.push_back(column.heading);
    // A mark inside a cell would turn its number into text.
    if (head_.possible_notes.any())
      headings_.push_back(say(head_.language, "formats.notes"_phrase));
    if (headings_.size() > LXW_COL_MAX)
      throw Error(head_.spec->place, "this table has more columns than Excel allows");
    for (std::size_t column = 0; column < headings_.size(); ++column)
      check_length(column, headings_[column]);
    last_formats_.resize(headings_.size());
    open_sheet();
  }

  void encode(std::string& out, std::size_t /*column*/, const Cell& cell) const override {
    WorkbookCell::pack(out, cell);
  }

  void write(const EncodedRows& rows) override {
    used_ |= rows.notes;
    for (std::string_view rest = rows.text; !rest.empty(); ++row_) {
      if (row_ == LXW_ROW_MAX) {
        close_sheet();
        open_sheet();
      }
      ++table_row_;
      write_row(rest);
    }
  }

  void finish() override {
    close_sheet();
    auto& about = book_.about_;
    about.emplace_back();
    about.emplace_back(join(sheet_names_, ", "), head_.title);
    about.emplace_back("", head_.versions);
    for (const std::string& paragraph : head_.paragraphs) about.emplace_back("", paragraph);
    for (const auto& footnote : footnotes_of(head_, used_)) about.push_back(footnote);
    for (const std::string& remark : head_.remarks) about.emplace_back("", remark);
  }

 private:
  void open_sheet() {
    sheet_ = book_.add_sheet(head_.spec->name);
    sheet_names_.push_back(sheet_.name);
    widths_.clear();
    measured_.assign(headings_.size(), "");
    for (const std::string& heading : headings_) {
      book_.put_text(sheet_, 0, widths_.size(), heading, {Look::heading});
      widths_.push_back(display_width(heading) + 3);  // room for the filter's button
    }
    row_ = 1;
  }

  void close_sheet() {
    worksheet_freeze_panes(sheet_.handle, 1, 0);
    book_.check(worksheet_repeat_rows(sheet_.handle, 0, 0));
    book_.check(worksheet_autofilter(sheet_.handle, 0, 0, static_cast<lxw_row_t>(row_ - 1),
                                     static_cast<lxw_col_t>(headings_.size() - 1)));
    for (std::size_t i = 0; i < widths_.size(); ++i) {
      const auto column = static_cast<lxw_col_t>(i);
      book_.check(worksheet_set_column(sheet_.handle, column, column,
                                       static_cast<double>(std::min(widths_[i], widest_column) + 2),
                                       nullptr));
    }
  }

  void check_length(std::size_t column, std::string_view text) const {
    if (text.size() <= longest_cell || utf16_length(text) <= longest_cell) return;
    throw Error(head_.spec->place,
                fmt::format("in the table {}, {}, column {} has {} characters, and a cell of a "
                            "workbook holds at most {}; narrow the table, or leave xlsx out of "
                            "its formats",
                            quote(head_.spec->name),
                            table_row_ == 0 ? "the headings" : "row " + with_thousands(table_row_),
                            quote(headings_[column]), with_thousands(utf16_length(text)),
                            with_thousands(longest_cell)));
  }

  void put(std::size_t column, const WorkbookCell& cell) {
    const std::string_view text = cell.text;
    if (text.empty()) return;
    check_length(column, text);
    const Style style{cell.notes.any() ? Look::assumed : Look::plain,
                      column < head_.columns.size() && head_.columns[column].is_numeric,
                      cell.decimals};
    auto& [last_style, format] = last_formats_[column];
    if (style != last_style) {
      last_style = style;
      format = book_.format(style);
    }
    book_.put(sheet_, row_, column, cell, format);
    if (text.size() <= widths_[column] || text == measured_[column]) return;
    widths_[column] = std::max(widths_[column], display_width(text));
    measured_[column] = text;
  }

  const std::string& labels_of(Notes notes) {
    std::string& text = note_labels_[notes];
    if (!text.empty()) return text;
    std::vector<std::string> labels;
    for (const Note note : notes.list()) {
      const Phrase form =
          assumption_notes.has(note) ? "formats.assumed"_phrase : "formats.note"_phrase;
      labels.push_back(say(head_.language, form, head_.marks_of({note}),
                           word_for(note).label.in(head_.language)));
    }
    return text = join(labels, list_separator.in(head_.language));
  }

  void write_row(std::string_view& rest) {
    Notes notes;
    for (std::size_t column = 0; column < head_.columns.size(); ++column) {
      const WorkbookCell cell = WorkbookCell::unpack(rest);
      put(column, cell);
      notes |= cell.notes;
    }
    if (notes.any()) put(head_.columns.size(), WorkbookCell::of_text(labels_of(notes)));
  }

  Workbook& book_;
  TableHead head_;
  std::vector<std::string> headings_;
  Sheet sheet_;
  std::vector<std::string> sheet_names_;
  std::vector<std::pair<std::optional<Style>, lxw_format*>> last_formats_;  // of each column
  std::vector<std::size_t> widths_;
  std::vector<std::string> measured_;  // the last text of each column whose width was taken
  std::size_t row_ = 0;                // of the sheet
  std::size_t table_row_ = 0;
  std::map<Notes, std::string> note_labels_;
  Notes used_;
};

Workbook::Workbook(Outputs& outputs, Language language)
    : outputs_(outputs), language_(language), scratch_folder_(outputs.folder().string()) {
  lxw_workbook_options options{};
  options.constant_memory = LXW_TRUE;
  options.tmpdir = scratch_folder_.data();
  book_ = workbook_new_opt((outputs.folder() / workbook_name).string().c_str(), &options);
  if (book_ == nullptr) throw outputs.write_failure(workbook_name);
  lxw_doc_properties properties{};
  properties.created = creation_time;
  workbook_set_properties(book_, &properties);
  folded_names_ = {"history"};  // Excel's own
}

Workbook::~Workbook() {
  if (book_ != nullptr) lxw_workbook_free(book_);
}

std::unique_ptr<TableWriter> Workbook::add_table() { return std::make_unique<TableSheets>(*this); }

Workbook::Sheet Workbook::add_sheet(const std::string& wanted_name) {
  std::string name = cut_sheet_name(wanted_name, longest_sheet_name);
  for (int number = 2; !folded_names_.insert(fold(name)).second; ++number) {
    const std::string suffix = fmt::format(" ({})", number);
    name = cut_sheet_name(wanted_name, longest_sheet_name - suffix.size()) + suffix;
  }
  lxw_worksheet* handle = workbook_add_worksheet(book_, name.c_str());
  if (handle == nullptr) throw outputs_.write_failure(workbook_name);
  worksheet_set_landscape(handle);
  worksheet_fit_to_pages(handle, 1, 0);
  cell_counts_.push_back(0);
  return {handle, cell_counts_.size() - 1, name};
}

lxw_format* Workbook::format(const Style& style) {
  // A whole number looks so by itself, and a style for each makes the sheet slower to write.
  if (style == Style{Look::plain, true, 0}) return nullptr;
  lxw_format*& format = formats_[style];
  if (format != nullptr) return format;
  format = workbook_add_format(book_);
  if (format == nullptr) throw std::bad_alloc();
  const Look look = style.look;
  // "@" keeps 2-8 from becoming a date even when somebody edits the cell.
  std::string pattern = style.decimals ? "0" : "@";
  if (style.decimals.value_or(0) > 0) pattern.append(".").append(*style.decimals, '0');
  if (look != Look::wrapped) format_set_num_format(format, pattern.c_str());
  if (style.is_to_the_right) format_set_align(format, LXW_ALIGN_RIGHT);
  if (!style.is_to_the_right && look != Look::wrapped) format_set_indent(format, 1);
  if (look == Look::heading) {
    format_set_bold(format);
    format_set_bg_color(format, 0xE7ECF2);
  } else if (look == Look::assumed) {
    format_set_italic(format);
    format_set_bg_color(format, 0xFFF6DD);
  } else if (look == Look::wrapped) {
    format_set_text_wrap(format);
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
  }
  return format;
}

void Workbook::put(const Sheet& sheet, std::size_t row, std::size_t column,
                   const WorkbookCell& cell, lxw_format* format) {
  ++cell_counts_[sheet.index];
  const auto at_row = static_cast<lxw_row_t>(row);
  const auto at_column = static_cast<lxw_col_t>(column);
  if (cell.decimals)
    return check(worksheet_write_number(sheet.handle, at_row, at_column, cell.number, format));
  if (!cell.looks_like_markup) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): a zero byte follows it
    return check(worksheet_write_string(sheet.handle, at_row, at_column, cell.text.data(), format));
  }
  std::vector<std::string> runs = harmless_runs(cell.text);
  std::vector<lxw_rich_string_tuple> tuples(runs.size());
  std::vector<lxw_rich_string_tuple*> list(runs.size() + 1);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    tuples[i].string = runs[i].data();
    list[i] = &tuples[i];
  }
  check(worksheet_write_rich_string(sheet.handle, at_row, at_column, list.data(), format));
}

void Workbook::put_text(const Sheet& sheet, std::size_t row, std::size_t column,
                        const std::string& text, Style style) {
  if (!text.empty()) put(sheet, row, column, WorkbookCell::of_text(text), format(style));
}

void Workbook::check(int error) const {
  if (error == LXW_NO_ERROR) return;
  const bool is_of_the_system =
      error >= LXW_ERROR_CREATING_XLSX_FILE && error <= LXW_ERROR_ZIP_CLOSE && last_failure();
  if (is_of_the_system) throw outputs_.write_failure(workbook_name);
  throw Error(fmt::format("cannot write {}: {}", workbook_name,
                          lxw_strerror(static_cast<lxw_error>(error))));
}

void Workbook::write_about() {
  const Sheet sheet = add_sheet(say(language_, "formats.about"_phrase));
  check(worksheet_set_column(sheet.handle, 0, 0, 32, nullptr));
  check(worksheet_set_column(sheet.handle, 1, 1, about_width, nullptr));
  put_text(sheet, 0, 0, fmt::format("arkshift {}", program_version()), {Look::heading});
  put_text(sheet, 0, 1, say(language_, "formats.workbook_legend"_phrase), {Look::heading});
  std::size_t row = 1;
  for (const auto& [label, text] : about_) {
    const Look look = label.empty() || label.starts_with('[') ? Look::wrapped : Look::heading;
    put_text(sheet, row, 0, label, {look});
    std::string_view rest = text;
    do {  // a text too long for one cell goes on in the next row
      const std::string part(cut_to(rest, longest_cell));
      rest.remove_prefix(part.size());
      // Spreadsheets do not all fit a row to its wrapped text by themselves.
      const std::size_t lines = std::min(display_width(part) / (about_width - 10) + 1, tallest_row);
      check(worksheet_set_row(sheet.handle, static_cast<lxw_row_t>(row),
                              LXW_DEF_ROW_HEIGHT * static_cast<double>(lines), nullptr));
      put_text(sheet, row++, 1, part, {look});
    } while (!rest.empty());
  }
}

void Workbook::close() {
  write_about();
  check(workbook_close(std::exchange(book_, nullptr)));
  if (!workbook_is_whole(outputs_.folder() / workbook_name, cell_counts_)) {
    throw Error(fmt::format("{} came out incomplete; is the disk full?", workbook_name));
  }
  outputs_.adopt(workbook_name);
}

}  // namespace arkshift

#include "parse/csv_header.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "parse/scalars.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

constexpr std::size_t most_title_rows = 20;
constexpr std::size_t most_headings = 1000;
constexpr std::string_view separators = ",;\t|";

struct HeaderGuess {
  std::size_t known_keys = 0;
  char separator = ',';
  std::vector<CsvRecord> records;  // the titles, then the header
};

/// The first row that names two keys, else the first that names one.
HeaderGuess guess_header(const SourcePtr& source, std::size_t start, char separator,
                         Vocabulary keys) {
  HeaderGuess guess{0, separator, {}};
  std::vector<CsvRecord> records;
  read_csv_records(source, start, separator, [&](CsvRecord& record) {
    while (!is_filled(record.back())) record.pop_back();
    if (record.size() > most_headings) {
      throw Error({source, record[most_headings].offset},
                  fmt::format("more than the limit of {} columns", most_headings));
    }
    const auto known = static_cast<std::size_t>(
        std::count_if(record.begin(), record.end(), [&](const CsvCell& cell) {
          // Looking a word up is slow, and most cells are numbers.
          return !parse_number(cell.text) && find_word(keys, cut_to(cell.text, 100)) != nullptr;
        }));
    records.push_back(record);
    if (known > guess.known_keys) guess = {known, separator, records};
    return known < 2 && records.size() <= most_title_rows;
  });
  return guess;
}

}  // namespace

CsvHeader find_csv_header(const SourcePtr& source, Vocabulary keys) {
  const std::string_view text = source->text;
  if (trim(text).empty()) throw Error({source, 0}, message("mistakes.empty_file"_phrase));
  const std::string_view first_line = text.substr(0, text.find('\n'));
  std::string candidates(separators);
  std::size_t start = 0;
  if (const std::string line = replace_all(first_line, "\"", "");
      fold(line.substr(0, 4)) == "sep=") {
    candidates = line.substr(4, 1);
    if (candidates.empty() || !contains(separators, candidates)) {
      throw Error({source, 0}, message("mistakes.unknown_separator"_phrase));
    }
    start = first_line.size();
  }

  HeaderGuess best;
  std::exception_ptr first_fault;
  for (const char separator : candidates) {
    if (separator != candidates.front() && text.find(separator) == text.npos) continue;
    try {
      HeaderGuess guess = guess_header(source, start, separator, keys);
      if (guess.known_keys > best.known_keys) best = std::move(guess);
    } catch (const Error&) {
      // Under the wrong separator, sound quoting can look broken.
      if (!first_fault) first_fault = std::current_exception();
    }
  }
  if (best.known_keys == 0) {
    if (first_fault) std::rethrow_exception(first_fault);
    throw Error({source, start},
                contains(first_line, "，")
                    ? message("mistakes.wide_separator"_phrase)
                    : message("mistakes.no_header"_phrase, join(names_in(keys), ", ")));
  }
  return {
      start, best.separator, {best.records.begin(), best.records.end() - 1}, best.records.back()};
}

}  // namespace arkshift

#pragma once

#include "parse/csv.hpp"
#include "text/words.hpp"

namespace arkshift {

/// Where the table starts in a CSV file as people save it.
struct CsvHeader {
  std::size_t start = 0;  // after any `sep=` line
  char separator = ',';
  std::vector<CsvRecord> titles;  // the rows above it
  CsvRecord cells;
};

/// Finds the row that names the most of `keys`, or throws.
CsvHeader find_csv_header(const SourcePtr& source, Vocabulary keys);

}  // namespace arkshift

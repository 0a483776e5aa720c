#pragma once

#include "formats/publication.hpp"

namespace arkshift {

/// An output format. format_list.cpp has the one list of them.
struct Format {
  Word word;
  Audience audience;
  std::unique_ptr<TableWriter> (*make_writer)(Publication&);  // for one table
  std::string_view extension = {};                            // of a file for each table
  bool fits_standard_output = true;

  bool shares_one_file() const { return extension.empty(); }
};

/// For read_formats().
Vocabulary format_words();

const Format& format_for(FormatName name);

/// The place in the list of the format whose files end so.
std::optional<std::size_t> place_of_extension(std::string_view extension);

}  // namespace arkshift

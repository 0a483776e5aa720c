#include "formats/format_list.hpp"

namespace arkshift {
namespace {

template <auto make>
Format text_format(Word word) {
  Outputs unused = Outputs::to_stdout();
  const std::unique_ptr<TextTable> sample = make(unused);
  return {word, sample->audience(),
          [](Publication& publication) -> std::unique_ptr<TableWriter> {
            return make(publication.outputs());
          },
          sample->extension()};
}

const std::vector<Format>& all_formats() {
  static const std::vector<Format> formats{
      text_format<make_csv_table>({"csv", {}}),
      text_format<make_json_table>({"json", {}}),
      text_format<make_lua_table>({"lua", {}}),
      text_format<make_markdown_table>({"markdown", {}, "md"}),
      text_format<make_wikitext_table>({"wikitext", {}, "wiki"}),
      {{"xlsx", {}, "excel"},
       Audience::readable,
       [](Publication& publication) { return publication.workbook().add_table(); },
       {},
       false},
      {{"html", {}},
       Audience::readable,
       [](Publication& publication) { return publication.site().add_table(); }},
  };
  return formats;
}

}  // namespace

Vocabulary format_words() {
  static const std::vector<Word> words = [] {
    std::vector<Word> all;
    for (const Format& format : all_formats()) all.push_back(format.word);
    return all;
  }();
  return words;
}

std::optional<std::size_t> place_of_extension(std::string_view extension) {
  for (std::size_t i = 0; i < all_formats().size(); ++i) {
    const Format& format = all_formats()[i];
    if (!format.shares_one_file() && format.extension == extension) return i;
  }
  return std::nullopt;
}

const Format& format_for(FormatName name) {
  return all_formats()[static_cast<std::size_t>(name - format_words().data())];
}

}  // namespace arkshift

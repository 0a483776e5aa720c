#pragma once

#include "plan/filter.hpp"

namespace arkshift {

enum class Format { csv, json, lua, markdown, wikitext, xlsx, html };
inline constexpr std::array<Word, 7> format_words{{{"csv", {}},
                                                   {"json", {}},
                                                   {"lua", {}},
                                                   {"markdown", {}, "md"},
                                                   {"wikitext", {}, "wiki"},
                                                   {"xlsx", {}, "excel"},
                                                   {"html", {}}}};

enum class TableKind { list, pivot, pit_atlas };
enum class Aggregate { only, min, max, count, list };

/// What a pivot's cells hold.
struct ValueSpec {
  const Field* field = nullptr;
  std::string name;  // its heading in data formats
  Name title;
  Aggregate aggregate = Aggregate::only;
  Filter where;
  std::string empty;
  std::optional<int> decimals;
  Place place;
};

struct TableSpec {
  std::string name;
  Name title;
  Name note;
  Place place;
  TableKind kind = TableKind::list;
  std::vector<Format> formats;
  Filter where;

  Fields fields;
  Fields rows;
  Fields columns;
  std::vector<ValueSpec> values;
  Fields sort;
  bool merge_levels = false;

  int decimals = 5;
  bool bom = false;
  bool ids = false;
  bool links = false;
  std::string page;

  const std::string& title_in(Language language) const {
    return title.empty() ? name : title.in(language);
  }
};

std::vector<Format> read_formats(const Node& node);

/// `formats` serves a table that names none.
std::optional<TableSpec> read_table(const Node& node, const Plan& plan,
                                    const std::vector<Format>& formats, Diagnostics& diagnostics);
Schema table_schema();

}  // namespace arkshift

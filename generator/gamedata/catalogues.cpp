#include "gamedata/catalogues.hpp"

#include <algorithm>

#include "parse/scalars.hpp"
#include "read/entry_reader.hpp"
#include "read/game_tables.hpp"
#include "read/later_keys.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

std::vector<Word> words_from(const std::vector<std::string>& columns) {
  std::vector<Word> words;
  words.reserve(columns.size());
  for (const std::string& column : columns) words.push_back({column, {}});
  return words;
}

/// The row's cells for `columns`, checked and spelt as a roster of Kind spells them.
template <class Kind>
RosterRow canonical_cells(const Sheet& sheet, const Sheet::Row& row,
                          const std::vector<std::string>& columns) {
  RosterRow cells;
  Kind entry;
  for (const EntryKey<Kind>& key : keys_of<Kind>()) {
    const std::string column(key.word.name);
    const Node* cell = sheet.find_cell(row, column);
    if (cell == nullptr || std::count(columns.begin(), columns.end(), column) == 0) continue;
    key.read(entry, *cell);
    const Value value = key.get(entry);
    if (key.domain.type == ValueType::word) {
      cells[column] = read_word(*cell, key.domain.words).name;
    } else if (const auto* notes = std::get_if<Notes>(&value)) {
      cells[column] = text_of(*notes);
    } else {
      cells[column] =
          key.domain.is_numeric() ? replace_all(cell->text, ",", ".") : read_label(*cell);
    }
  }
  return cells;
}

/// A line with an `owner` is a talent or a plain attack, which no skill table lists.
RosterRow read_skill_line(const Sheet& sheet, const Sheet::Row& row,
                          const std::vector<std::string>& columns) {
  const std::array<Word, 3> actions{action_words[0], action_words[1], {ignored_action, {}}};
  if (read_word(sheet.cell(row, "action"), actions).name == ignored_action) {
    RosterRow line = canonical_cells<Skill>(sheet, row, {"part"});
    line["action"] = ignored_action;
    return line;
  }
  RosterRow line = canonical_cells<Skill>(sheet, row, columns);
  for (const char* column : {"owner", "summon_en", "summon_zh"}) {
    if (const Node* cell = sheet.find_cell(row, column)) line[column] = read_label(*cell);
  }
  if (line.contains("force") && !line.contains("owner")) {
    throw Error(sheet.cell(row, "force").place,
                "a skill's force comes from the dump; only a line with an `owner` can give one");
  }
  if (!line.contains("force")) line["force_key"] = read_label(sheet.cell(row, "force_key"));
  for (const std::string& column : Catalogues::later_skill_columns()) {
    if (sheet.column_of(column)) line.try_emplace(column);
  }
  return line;
}

/// A copy that an earlier release made lacks some columns, and has cells that were since corrected.
void bring_up_to_date(const std::string& id, const RosterRow& builtin, const Sheet& sheet,
                      RosterRow& line) {
  for (const std::string& column : Catalogues::later_skill_columns()) {
    if (builtin.contains(column)) line.try_emplace(column, builtin.at(column));
  }
  if (sheet.column_of("timed_pull") || line["action"] == ignored_action) return;
  for (const std::string& column : Catalogues::skill_columns()) {
    if (!is_corrected(id, column, cell_in(line, column))) continue;
    line.erase(column);
    if (builtin.contains(column)) line[column] = builtin.at(column);
  }
}

/// The built-in lines leave a cell empty where a source confirms the default. In a line for another
/// skill it is a guess.
void mark_guesses(RosterRow& line) {
  if (line["action"] == ignored_action) return;
  const bool pushes = line["action"] == action_words[0].name;
  const Notes needed = pushes ? Notes{Note::direction, Note::timing}
                              : Notes::from_to(Note::pull_seconds, Note::on_arrival);
  Notes assumed = read_notes(Node::scalar(cell_in(line, "assumed")), words_for(skill_notes));
  for (const Note note : needed.list()) {
    if (cell_in(line, std::string(word_for(note).name)).empty()) assumed |= {note};
  }
  if (assumed.any()) line["assumed"] = text_of(assumed);
}

/// Reads the built-in catalogues, and then a folder's over them.
class CatalogueReader {
 public:
  CatalogueReader(Catalogues& catalogues, Diagnostics& diagnostics)
      : catalogues_(catalogues), diagnostics_(diagnostics) {}

  void read(const InputFolder& folder) {
    is_builtin_ = !folder.path_on_disk();
    for (const auto& file : {std::pair(skill_catalogue_file, &CatalogueReader::read_skills),
                             {enemy_catalogue_file, &CatalogueReader::read_enemies},
                             {talent_catalogue_file, &CatalogueReader::read_talents},
                             {stage_codes_file, &CatalogueReader::read_codes}}) {
      if (!folder.has(file.first)) continue;
      diagnostics_.attempt([&] {
        (this->*file.second)(folder.read(file.first, diagnostics_, largest_gamedata_file));
      });
    }
  }

 private:
  void note_line(const std::string& id, const Place& place, bool is_as_builtin) {
    if (is_builtin_) {
      catalogues_.builtin_ids.insert(id);
    } else if (!is_as_builtin) {
      catalogues_.places[id] = place;
    }
  }

  void read_skills(const SourcePtr& source) {
    std::vector<std::string> columns = Catalogues::skill_columns();
    for (const std::string& column : Catalogues::later_skill_columns()) columns.push_back(column);
    columns.insert(columns.end(), {"ease", "owner", "force", "skill_en", "skill_zh"});
    Sheet::LaterKeys later;
    for (const std::string& column : Catalogues::later_skill_columns()) later.push_back({column});
    later.push_back({"owner", "force", "skill_en", "skill_zh"});
    Sheet sheet(source, words_from(columns), diagnostics_, later);
    sheet.allow_short_rows();
    std::map<std::string, std::vector<RosterRow>> skills;
    std::map<std::string, Place> places;
    sheet.for_each_row([&](const Sheet::Row& row) {
      const std::string id = read_label(sheet.cell(row, "skill_id"));
      RosterRow line = read_skill_line(sheet, row, columns);
      line.try_emplace("part");
      for (const RosterRow& other : skills[id]) {
        if (other.at("part") == line["part"]) throw Error(row.place, "duplicate id " + quote(id));
      }
      for (const RosterRow& builtin : catalogues_.skills[id]) {
        if (builtin.at("part") == line["part"]) bring_up_to_date(id, builtin, sheet, line);
      }
      if (!is_builtin_ && !catalogues_.builtin_ids.contains(id)) mark_guesses(line);
      skills[id].push_back(std::move(line));
      places.try_emplace(id, row.place);
    });
    for (const auto& [id, place] : places) {
      note_line(id, place, skills[id] == catalogues_.skills[id]);
      catalogues_.skills[id] = skills[id];
    }
  }

  /// For the catalogues that have one line to an id, in their first column.
  void for_each_line(
      const SourcePtr& source, const std::vector<std::string>& columns,
      const std::function<void(const std::string&, const Sheet&, const Sheet::Row&)>& visit,
      const Sheet::LaterKeys& later = {}) {
    const Sheet sheet(source, words_from(columns), diagnostics_, later);
    std::set<std::string> seen;
    sheet.for_each_row([&](const Sheet::Row& row) {
      const std::string id = read_label(sheet.cell(row, columns.front()));
      if (!seen.insert(id).second) throw Error(row.place, "duplicate id " + quote(id));
      visit(id, sheet, row);
    });
  }

  void read_enemies(const SourcePtr& source) {
    std::vector<std::string> columns = Catalogues::enemy_columns();
    columns.insert(columns.end(), {"invisible", "block_needed"});
    for_each_line(
        source, columns,
        [&](const std::string& id, const Sheet& sheet, const Sheet::Row& row) {
          sheet.cell(row, "body");
          RosterRow line = canonical_cells<Enemy>(sheet, row, columns);
          note_line(id, row.place, line == catalogues_.enemies[id]);
          catalogues_.enemies[id] = std::move(line);
        },
        later_keys_of<Enemy>());
  }

  void read_talents(const SourcePtr& source) {
    for_each_line(source, {"id", "keys"},
                  [&](const std::string& id, const Sheet& sheet, const Sheet::Row& row) {
                    for (const Node& key : read_list(sheet.cell(row, "keys")))
                      catalogues_.talents[id].insert(read_label(key));
                  });
  }

  void read_codes(const SourcePtr& source) {
    std::vector<std::string> columns{"level_id", "code"};
    for (const Word& language : language_words) {
      for (const char* stem : {"code_", "name_"})
        columns.push_back(stem + std::string(language.name));
    }
    Sheet::LaterKeys later;
    for (const std::string& column : std::span(columns).subspan(2)) later.push_back({column});
    std::vector<std::string> all = columns;
    all.emplace_back("has_pit");  // no import needs it
    for_each_line(
        source, all,
        [&](const std::string& id, const Sheet& sheet, const Sheet::Row& row) {
          RosterRow line{{"code", read_code(sheet.cell(row, "code"))}};
          for (const std::string& column : std::span(columns).subspan(2)) {
            if (const Node* cell = sheet.find_cell(row, column)) line[column] = read_label(*cell);
          }
          if (const auto builtin = catalogues_.stage_codes.find(id);
              builtin != catalogues_.stage_codes.end()) {
            std::erase_if(line, [&](const auto& cell) {
              return cell.second == cell_in(builtin->second, cell.first);
            });
          }
          note_line(id, row.place, line.empty());
          if (!line.empty())
            (is_builtin_ ? catalogues_.stage_codes : catalogues_.own_stage_codes)[id] =
                std::move(line);
        },
        later);
  }

  Catalogues& catalogues_;
  Diagnostics& diagnostics_;
  bool is_builtin_ = true;
};

}  // namespace

const std::vector<std::string>& Catalogues::skill_columns() {
  static const std::vector<std::string> columns{
      "skill_id",         "part",         "action",
      "force_key",        "direction",    "timing",
      "off_axis_penalty", "pull_seconds", "weak_pull_seconds",
      "pull_offset",      "stop_radius",  "on_arrival",
      "bonus_tag",        "deploy",       "range",
      "assumed"};
  return columns;
}

const std::vector<std::string>& Catalogues::later_skill_columns() {
  static const std::vector<std::string> columns{
      "talent_bonus", "damage_per_tile", "damage_type", "timed_pull", "trap_radius",
      "trap_delay",   "activation",      "lasts",       "needs_luck", "needs_summoner",
      "block_count",  "summon_en",       "summon_zh"};
  return columns;
}

const std::set<std::string>& Catalogues::overruling_columns() {
  static const std::set<std::string> columns{"deploy", "range", "activation", "lasts",
                                             "block_count"};
  return columns;
}

const std::vector<std::string>& Catalogues::enemy_columns() {
  static const std::vector<std::string> columns{"id", "body", "assumed", "caveat"};
  return columns;
}

Catalogues Catalogues::load(const InputFolder& folder, Diagnostics& diagnostics) {
  Catalogues catalogues;
  CatalogueReader reader(catalogues, diagnostics);
  reader.read(builtin_gamedata());
  reader.read(folder);
  diagnostics.stop_if_failed();
  return catalogues;
}

std::vector<std::string> catalogue_headings(const InputFolder& folder, const char* file,
                                            const std::vector<std::string>& usual) {
  if (!folder.has(file)) return usual;
  Diagnostics said_before;
  return Sheet(folder.read(file, said_before, largest_gamedata_file), words_from(usual),
               said_before)
      .headings();
}

bool is_corrected(std::string_view skill_id, std::string_view column, std::string_view value) {
  using Cell = std::array<std::string_view, 3>;
  constexpr auto released = std::to_array<Cell>({
      {"skchr_acspec_3", "assumed",
       "action;pull_seconds;weak_pull_seconds;pull_offset;stop_radius;on_arrival"},
      {"skchr_almond_2", "assumed", "weak_pull_seconds"},
      {"skchr_ebnhlz_2", "deploy", ""},
      {"skchr_ebnhlz_2", "deploy", "ranged"},
      {"skchr_glady_3", "assumed", "weak_pull_seconds"},
      {"skchr_luton_2", "assumed", "pull_seconds;stop_radius"},
      {"skchr_luton_2", "pull_offset", "0"},
      {"skchr_robin_2", "deploy", ""},
      {"skchr_robin_2", "deploy", "ranged"},
      {"skchr_weedy_2", "range", "3-2"},
      {"sktok_mlyss_wtrman_3", "assumed", "weak_pull_seconds;on_arrival"},
  });
  return std::count(released.begin(), released.end(), Cell{skill_id, column, value}) > 0;
}

std::string sample_line(const std::vector<std::string>& columns, const RosterRow& line) {
  std::vector<std::string> cells;
  cells.reserve(columns.size());
  for (const std::string& column : columns) cells.push_back(cell_in(line, column));
  return csv_line(cells);
}

}  // namespace arkshift

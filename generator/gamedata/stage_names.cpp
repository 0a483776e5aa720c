#include "gamedata/stage_names.hpp"

#include <algorithm>

#include "gamedata/shapes.hpp"
#include "read/stage_keys.hpp"
#include "read/stage_lookup.hpp"

namespace arkshift {
namespace {

/// Such as a region's name, which each server translates.
bool is_in_words(const std::string& code) {
  return std::any_of(code.begin(), code.end(), [](char c) { return (c & 0x80) != 0; });
}

}  // namespace

StageNamer::StageNamer(const Dump& dump, Language language, const Catalogues& catalogues)
    : language_(language), catalogues_(catalogues) {
  const auto document = dump.open(stage_table_path);
  if (!document) return;
  has_table_ = true;
  const Json root = document->root();
  if (!root.has("stages")) root.fail("expected a stage table, with `stages`");
  for (const auto& [stage_id, stage] : root["stages"].members()) {
    const std::string level = level_id_of(stage["levelId"].text_or_empty());
    const std::string code = clean_name(stage["code"]);
    if (level.empty() || code.empty()) continue;
    // Reruns reuse a level under another code. The stage named after the level is the original.
    if (stage_id == level) table_.erase(level);
    table_.emplace(level, Listing{code, clean_name(stage["name"])});
  }
}

void StageNamer::name(Stage& stage) const {
  const std::string& id = stage.name.id;
  if (const auto line = catalogues_.stage_codes.find(id); line != catalogues_.stage_codes.end()) {
    apply_code_line(line->second, stage);
  }
  if (const auto listed = table_.find(id); listed != table_.end()) {
    const auto& [code, title] = listed->second;
    const bool is_translation =
        language_ != Language::zh &&
        (is_in_words(stage.name.common) || !stage.name.translation(language_).empty());
    (is_translation ? stage.name.translation(language_) : stage.name.common) = code;
    if (!title.empty()) stage.title.translation(language_) = title;
  }
  if (const auto own = catalogues_.own_stage_codes.find(id);
      own != catalogues_.own_stage_codes.end()) {
    apply_code_line(own->second, stage);
  }
  for (std::string& translation : stage.name.translations) {
    if (translation == stage.name.common) translation.clear();
  }
}

void apply_code_line(const RosterRow& line, Stage& stage) {
  for (const auto& [column, text] : line) {
    if (std::string* name = name_under(column, stage)) *name = text;
  }
}

}  // namespace arkshift

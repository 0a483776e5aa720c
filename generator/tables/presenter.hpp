#pragma once

#include <unordered_map>

#include "read/stage_labels.hpp"
#include "sweep/selection.hpp"
#include "tables/table_writer.hpp"

namespace arkshift {

/// Turns values into cells, for one audience.
class Presenter {
 public:
  /// What a row is about. Where that is one operator on one stage, namesakes elsewhere confuse
  /// nobody.
  enum class Rows { anything, operator_on_stage };

  /// `shown` are the fields that label a result; names that they leave ambiguous get a suffix.
  Presenter(const Selection& selection, const Fields& shown, Audience audience,
            Rows rows = Rows::anything);

  Audience audience() const { return audience_; }
  bool is_readable() const { return audience_ == Audience::readable; }
  std::string say(Phrase phrase) const { return std::string(phrase.in(language_)); }

  Column column(const Field& field) const;
  Cell cell(const Value& value, int decimals = 5) const;
  Cell levels(LevelRange range) const;

  /// The lowest level that works. If nothing is known of lower ones, they may work too.
  Cell lowest_level(SkillLevel level, bool may_be_lower) const;

  Cell list(std::vector<Cell> items) const;

  /// A stage of the selection by its code and name, and what tells it from its namesakes.
  const std::string& stage_heading(const Stage& stage) const {
    return stage_labels_.heading_of(stage);
  }

 private:
  void tell_skills_apart(const Selection& selection, const Fields& shown);
  void tell_enemies_apart(const Selection& selection, const Fields& shown);
  void tell_stages_apart(const Selection& selection, const Fields& shown);
  void mark_untranslated(const Selection& selection);
  Cell name_cell(const Name& name) const;
  Cell loadout_cell(const Loadout& loadout) const;
  Cell word_cell(const Word& word) const;

  struct Label {
    std::string suffix;
    Cell::Page page = Cell::Page::none;
  };

  Audience audience_;
  Rows rows_;
  Language language_;
  StageLabels stage_labels_;
  std::unordered_map<const Name*, Label> labels_;
};

std::string part_label(const std::string& part, Language language);

/// Where a value stands among numbers: words for "no movement" below them, and arrivals above.
std::optional<double> sort_number_of(const Value& value);

/// The columns on which a whole row's footnotes go.
struct NoteColumns {
  explicit NoteColumns(const Fields& labels);

  Notes share_of(std::size_t column, Notes notes) const {
    const Notes about_enemy = enemy_notes | caveat_notes;
    return (column == skill ? notes.without(about_enemy) : Notes{}) |
           (column == enemy ? notes & about_enemy : Notes{});
  }

  std::size_t skill = 0;
  std::size_t enemy = 0;
};

}  // namespace arkshift

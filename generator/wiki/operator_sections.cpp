#include "wiki/operator_sections.hpp"

#include <algorithm>
#include <set>

#include "text/text.hpp"
#include "wiki/shift_results.hpp"

namespace arkshift {
namespace {

class OperatorSections {
 public:
  OperatorSections(const TableSpec& spec, const Selection& selection, const ShiftResults& results)
      : spec_(spec),
        selection_(selection),
        results_(results),
        language_(selection.plan->language),
        presenter_(selection, {&field_named("operator_id")}, Audience::readable) {}

  TableSection distances(const SkillLevels& levels) const {
    const Skill& skill = *levels.back();
    TableSection section = table(levels, field_named("force"), [&](const Case& row) {
      return std::pair(value_of(row.skill->force.value + row.answer->force_bonus),
                       presenter_.cell(field_named("summary").get(row), spec_.decimals));
    });
    section.heading = say(language_,
                          skill.shift.action == Action::push ? "templates.pushes_by"_phrase
                                                             : "templates.pulls_by"_phrase,
                          title_of(skill));
    if (!skill.bonus_tag.empty()) section.remarks.push_back(tag_remark(skill.bonus_tag));
    if (skill.talent_bonus != 0)
      section.remarks.push_back(say(language_, "templates.talent"_phrase, skill.talent_bonus));
    return section;
  }

  /// It has no rows if no level or module does damage by the tile.
  TableSection damage(const SkillLevels& levels) const {
    std::set<std::string> types;
    TableSection section = table(levels, field_named("damage_per_tile"), [&](const Case& row) {
      if (row.answer->damage.per_tile == 0) return std::pair(Value(), Cell());
      types.insert(presenter_.cell(field_named("damage_type").get(row)).text);
      return std::pair(Value(Setting{row.answer->damage.per_tile}),
                       presenter_.cell(field_named("damage").get(row), 0));
    });
    section.heading = say(language_, "templates.damage_by"_phrase, title_of(*levels.back()),
                          join({types.begin(), types.end()}, list_separator.in(language_)));
    return section;
  }

 private:
  /// A case's strength, which is the same along its row, and its own cell.
  using Reading = std::function<std::pair<Value, Cell>(const Case&)>;

  std::string title_of(const Skill& skill) const {
    const std::string label = skill_label(skill, presenter_, language_).text;
    const std::string& owner = skill.owner.in(language_);
    return label.empty() ? owner : say(language_, "templates.owner_and_skill"_phrase, owner, label);
  }

  std::string tag_remark(const std::string& tag) const {
    return tag == "infection" ? say(language_, "templates.infection_bonus"_phrase)
                              : say(language_, "templates.tag_bonus"_phrase, tag);
  }

  std::vector<Cell> cells_of(const Skill& skill, ShiftResults::Variant variant,
                             const Reading& read) const {
    std::vector<Cell> cells(1);
    for (const Enemy* enemy : selection_.enemies) {
      const Case row = results_.find(skill, *enemy, variant);
      cells.emplace_back();
      if (row.answer == nullptr) continue;
      auto [strength, cell] = read(row);
      if (cells.front().text.empty()) cells.front() = presenter_.cell(strength);
      cells.back() = std::move(cell);
      cells.back().notes = row.answer->notes;
    }
    return cells.front().text.empty() ? std::vector<Cell>() : cells;
  }

  TableSection table(const SkillLevels& levels, const Field& strength, const Reading& read) const {
    TableSection section;
    section.subject = &levels.front()->owner;
    const ShiftResults::Variant plain = results_.variants().front();
    bool has_variant = false;
    for (const ShiftResults::Variant variant : results_.variants()) {
      const auto news = [&](const Skill& skill) {
        std::vector<Cell> cells = cells_of(skill, variant, read);
        if (variant != plain && read_alike(cells, cells_of(skill, plain, read))) cells.clear();
        return cells;
      };
      const Cell label = results_.label(variant, presenter_);
      for (const LevelRun& run : level_runs(levels, news)) {
        section.rows.push_back(row_of(run, label));
        has_variant = has_variant || !label.text.empty();
      }
    }
    section.columns = {{say(language_, "templates.variant"_phrase)},
                       presenter_.column(field_named("skill_level")),
                       presenter_.column(strength)};
    for (const Enemy* enemy : selection_.enemies)
      section.columns.push_back({presenter_.cell(value_of(enemy->name)).text, true});
    if (!has_variant) {
      section.columns.erase(section.columns.begin());
      for (std::vector<Cell>& row : section.rows) row.erase(row.begin());
    }
    return section;
  }

  /// A note that the first result and every distance of the row have stands once, on its level.
  std::vector<Cell> row_of(const LevelRun& run, const Cell& variant) const {
    std::vector<Cell> row{variant.text.empty() ? Cell::of_text("–") : variant,
                          run.label(presenter_)};
    Notes shared = run.cells[1].notes;
    for (const Cell& cell : std::span(run.cells).subspan(1)) {
      if (cell.kind == Cell::Kind::number) shared = shared & cell.notes;
    }
    row.back().notes = shared.without(variant.notes);
    for (Cell cell : run.cells) {
      cell.notes = cell.notes.without(shared | variant.notes);
      row.push_back(std::move(cell));
    }
    return row;
  }

  const TableSpec& spec_;
  const Selection& selection_;
  const ShiftResults& results_;
  Language language_;
  Presenter presenter_;
};

}  // namespace

std::size_t write_operator_sections(const TableSpec& spec, const CaseSpace& space,
                                    const TableWriters& writers, Workers& workers) {
  TableWriter& writer = *writers.front();
  const ShiftResults results(space, workers);
  const OperatorSections sections(spec, space.selection(), results);
  writer.begin(results.head(spec));
  std::size_t rows = 0;
  for (const SkillLevels& levels : skills_in_reading_order(space.selection())) {
    for (const TableSection& section : {sections.distances(levels), sections.damage(levels)}) {
      if (!section.rows.empty()) writer.write_section(section);
      rows += section.rows.size();
    }
  }
  return rows;
}

}  // namespace arkshift

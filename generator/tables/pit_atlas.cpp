#include "tables/pit_atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "input/text.hpp"
#include "sweep/drop_survey.hpp"
#include "tables/captions.hpp"
#include "tables/known_levels.hpp"
#include "tables/number_text.hpp"
#include "tables/presenter.hpp"
#include "tables/row_output.hpp"

namespace arkshift {
namespace {

constexpr Phrase how_to_read{
    "Tiles are (x,y), counted from (0,0) at the bottom left, and an arrow is the operator's "
    "facing. The "
    "heaviest weight is that of a walking enemy without tags, before any bonus.",
    "地块记作 (x,y)，左下角为 "
    "(0,0)，箭头表示干员朝向。最大重量等级指不带标签的地面敌人在各类加成之前的数值。"};
constexpr Phrase what_it_covers{
    "This covers every tile in a skill's range, not only the enemies' routes: an enemy may never "
    "walk "
    "where it would have to stand. Crates and other devices are left out.",
    "本表涵盖技能范围内的所有地块，而不限于敌人的行进路线：敌人未必会经过所需的位置。不考虑箱子等装"
    "置。"};

struct Row {
  const Arena* arena;
  Drops drops;
};

double cases_in(const Arena& arena, const Selection& selection) {
  const Geometry& geometry = *arena.geometry;
  return static_cast<double>(geometry.positions.size() * geometry.facings.size() *
                             selection.skills.size()) *
         geometry.aim_count();
}

std::vector<Row> survey(const Selection& selection, Workers& workers) {
  std::vector<Row> rows;
  std::vector<std::pair<const Arena*, std::vector<Drops>>> slots(workers.slots());
  std::size_t next = 0;
  workers.pipeline({
      [&](std::size_t slot) {
        if (next == selection.arenas.size()) return false;
        slots[slot].first = selection.arenas[next++];
        return true;
      },
      [&](std::size_t slot, std::size_t /*thread*/) {
        slots[slot].second = survey_drops(selection, *slots[slot].first);
      },
      [&](std::size_t slot) {
        for (Drops& drops : slots[slot].second)
          rows.push_back({slots[slot].first, std::move(drops)});
        return static_cast<std::uint64_t>(cases_in(*slots[slot].first, selection));
      },
  });
  return rows;
}

Stance stance_of(const Site& site) { return {site.position.x, site.position.y, site.facing}; }

class AtlasView {
 public:
  AtlasView(const TableSpec& spec, const Selection& selection, Audience audience)
      : spec_(spec),
        selection_(selection),
        labels_(labels_for(selection, audience)),
        presenter_(selection, labels_, audience),
        note_column_(NoteColumns(labels_).skill),
        is_lowest_known_(lowest_known_levels(*selection.plan, {&spec.where})) {}

  TableHead head(const std::vector<Row>& rows) const {
    TableHead head = head_for(spec_, selection_);
    head.paragraphs.push_back(conditions());
    head.paragraphs.emplace_back(how_to_read.in(head.language));
    if (std::any_of(selection_.arenas.begin(), selection_.arenas.end(), [](const Arena* arena) {
          return arena->geometry->aim == Geometry::Aim::range;
        })) {
      head.paragraphs.emplace_back(what_it_covers.in(head.language));
    }
    for (const Field* field : labels_) head.columns.push_back(presenter_.column(*field));
    const auto add = [&](const char* name, Phrase heading, bool is_numeric) {
      head.columns.push_back(
          {presenter_.is_readable() ? presenter_.say(heading) : name, is_numeric, !is_numeric});
    };
    add("heaviest_weight", {"Heaviest weight", "最大重量等级"}, true);
    add("lowest_level", {"Lowest level", "最低技能等级"}, true);
    add("spots", {"Operator on", "干员位置与朝向"}, false);
    add("targets", {"Enemy on", "敌人位置"}, false);
    add("enemies", {"The stage's enemies that fall", "本关可坠落的敌人"}, false);
    if (!presenter_.is_readable()) {
      for (const char* name : {"enemy_ids", "enemies_newer_than_roster", "assumed"})
        add(name, {}, false);
      return head;
    }
    for (const Row& row : rows) {
      head.possible_notes |= row.drops.notes | caveats_in(row);
      if (head.figures.empty() || head.figures.back().arena != row.arena) {
        head.figures.push_back({key_of(*row.arena), label_of(*row.arena), row.arena, {}});
      }
      for (const Site& site : row.drops.stances)
        head.figures.back().stances.push_back(stance_of(site));
    }
    remark_on_dry_stages(head);
    return head;
  }

  std::vector<Cell> row(const Row& row) const {
    const Drops& drops = row.drops;
    std::vector<Cell> cells;
    for (const Field* field : labels_)
      cells.push_back(presenter_.cell(field->get({drops.skill, nullptr, row.arena, nullptr})));
    cells.front().picture_key = key_of(*row.arena);
    cells.push_back(
        drops.has_no_heaviest
            ? Cell::of_text(presenter_.is_readable() ? presenter_.say({"any", "不限"}) : "any")
            : presenter_.cell(value_of(drops.heaviest.value)));
    const auto level = drops.skill->skill_level;
    cells.push_back(level ? presenter_.lowest_level(
                                *level, is_lowest_known_[selection_.plan->index_of(*drops.skill)])
                          : Cell());
    cells.push_back(spots_cell(drops));
    cells.push_back(list_of(drops.targets, [&](const auto& tile) {
      return Cell::of_text(tile_text(tile.first, tile.second));
    }));
    cells.push_back(list_of(drops.enemies, [&](const Enemy* enemy) {
      Cell cell = presenter_.cell(value_of(enemy->name));
      if (presenter_.is_readable()) cell.notes = caveat_of(*enemy);
      return cell;
    }));
    if (presenter_.is_readable()) {
      cells.back().notes = caveats_in(row);
      cells[note_column_].notes = drops.notes;
      return cells;
    }
    cells.push_back(list_of(drops.enemies,
                            [](const Enemy* enemy) { return Cell::of_text(enemy->name.key()); }));
    cells.push_back(list_of(row.arena->strangers,
                            [](const StageEnemy* enemy) { return Cell::of_text(enemy->name.id); }));
    cells.push_back(presenter_.cell(value_of(drops.notes | (caveats_in(row) & assumption_notes))));
    return cells;
  }

 private:
  static Fields labels_for(const Selection& selection, Audience audience) {
    const auto& arenas = selection.arenas;
    Fields labels;
    const auto add = [&](std::string_view name, bool is_id) {
      if (!is_id || audience == Audience::data) labels.push_back(&field_named(name));
    };
    add("geometry",
        arenas.front()->geometry == arenas.back()->geometry && arenas.front()->stage != nullptr);
    add("stage_id", true);
    add("stage", std::none_of(arenas.begin(), arenas.end(),
                              [](const Arena* arena) { return arena->stage != nullptr; }));
    add("operator_id", true);
    add("operator", false);
    add("skill_id", true);
    add("skill", false);
    add("part", true);
    return labels;
  }

  static Notes caveat_of(const Enemy& enemy) {
    return enemy.caveat | (enemy.assumed & Notes{Note::weight, Note::body, Note::flying});
  }

  static Notes caveats_in(const Row& row) {
    Notes notes;
    for (const Enemy* enemy : row.drops.enemies) notes |= caveat_of(*enemy);
    return notes;
  }

  template <class Items, class CellOf>
  Cell list_of(const Items& items, CellOf cell_of) const {
    std::vector<Cell> cells;
    cells.reserve(items.size());
    for (const auto& item : items) cells.push_back(cell_of(item));
    return presenter_.list(std::move(cells));
  }

  std::string tile_text(double x, double y) const {
    const std::string text = plain_text(x, spec_.decimals) + "," + plain_text(y, spec_.decimals);
    return presenter_.is_readable() ? "(" + text + ")" : text;
  }

  Cell spots_cell(const Drops& drops) const {
    if (!presenter_.is_readable()) {
      return list_of(drops.stances,
                     [](const Site& site) { return Cell::of_text(stance_of(site).key()); });
    }
    constexpr std::array<std::string_view, 4> arrows{"→", "←", "↑", "↓"};
    std::vector<Cell> tiles;
    std::vector<std::string> keys;
    for (const Site& site : drops.stances) {
      if (tiles.empty() || (&site - 1)->position != site.position) {
        tiles.push_back(Cell::of_text(tile_text(site.position.x, site.position.y)));
      }
      tiles.back().text += arrows[static_cast<std::size_t>(site.facing)];
      keys.push_back(stance_of(site).key());
    }
    Cell cell = presenter_.list(std::move(tiles));
    cell.picture_key = join(keys, ";");
    return cell;
  }

  /// Said from the geometries themselves, so that it stays true when they are edited.
  std::string conditions() const {
    const Language language = selection_.plan->language;
    std::vector<std::string> sentences;
    const Geometry* previous = nullptr;
    for (const Arena* arena : selection_.arenas) {
      if (std::exchange(previous, arena->geometry) == arena->geometry) continue;
      const Geometry& geometry = *arena->geometry;
      const Phrase mode = arena->stage == nullptr ? Phrase{"A custom map", "自定义地图"}
                          : geometry.is_challenge
                              ? Phrase{"Challenge mode, with the tiles' force bonuses",
                                       "突袭模式，计入地块的力度加成"}
                              : Phrase{"Normal mode, with the tiles' force bonuses",
                                       "普通模式，计入地块的力度加成"};
      std::string text = includes(labels_, "geometry") ? geometry.name + ": " : "";
      text += mode.in(language);
      text += geometry.force_bonuses[0] == 0
                  ? say(language, {"; no module", "；不计模组"})
                  : say(language, {"; force {:+}", "；力度 {:+}"}, geometry.force_bonuses[0]);
      if (geometry.weight_bonuses[0] != 0)
        text += say(language, {"; weight {:+}", "；重量等级 {:+}"}, geometry.weight_bonuses[0]);
      if (!geometry.assists.empty()) text += say(language, {"; with assists", "；含协助攻击"});
      sentences.push_back(text + say(language, {".", "。"}));
    }
    return join(sentences, " ");
  }

  std::string key_of(const Arena& arena) const {
    return std::to_string(selection_.plan->index_of(arena));
  }

  std::string label_of(const Arena& arena) const {
    std::vector<std::string> parts;
    for (const Field* field : labels_) {
      if (field->origin != Origin::arena) continue;
      const Cell cell = presenter_.cell(field->get({nullptr, nullptr, &arena, nullptr}));
      if (!cell.text.empty()) parts.push_back(cell.text);
    }
    return join(parts, ", ");
  }

  void remark_on_dry_stages(TableHead& head) const {
    std::set<const Arena*> drawn;
    for (const StageFigure& figure : head.figures) drawn.insert(figure.arena);
    std::vector<std::string> names;
    for (const Arena* arena : selection_.arenas) {
      if (has_pit(*arena) && !drawn.contains(arena)) names.push_back(label_of(*arena));
    }
    if (names.empty()) return;
    head.remarks.insert(head.remarks.begin(), say(head.language,
                                                  {"None of these skills can drop an enemy in: {}.",
                                                   "这些技能在以下关卡中均无法使敌人坠落：{}。"},
                                                  join(names, presenter_.say({"; ", "；"}))));
  }

  const TableSpec& spec_;
  const Selection& selection_;
  Fields labels_;
  Presenter presenter_;
  std::size_t note_column_;
  std::vector<bool> is_lowest_known_;
};

}  // namespace

std::uint64_t check_pit_atlas(const TableSpec& spec, const Selection& selection, double budget) {
  double cases = 0;
  bool any_pit = false;
  for (const Arena* arena : selection.arenas) {
    const Geometry& geometry = *arena->geometry;
    if (geometry.variation_count() > geometry.aim_count()) {
      throw Error(geometry.place,
                  "the pit atlas needs one geometry for each force_bonus and weight_bonus");
    }
    cases += cases_in(*arena, selection);
    any_pit = any_pit || has_pit(*arena);
  }
  if (!any_pit) throw Error(spec.where.place, "none of this atlas's geometries has a pit");
  if (cases > budget) {
    throw Error(spec.place,
                past_limit("this run has more cases", "cases", selection.plan->limits.cases));
  }
  return static_cast<std::uint64_t>(cases);
}

std::size_t write_pit_atlas(const TableSpec& spec, const Selection& selection,
                            const TableWriters& writers, Workers& workers) {
  const std::vector<Row> rows = survey(selection, workers);
  for (TableWriter* writer : writers) {
    const AtlasView view(spec, selection, writer->audience());
    TableHead head = view.head(rows);
    const std::size_t width = head.columns.size();
    writer->begin(std::move(head));
    write_rows(
        rows.size(), width, [&](std::size_t row) { return view.row(rows[row]); }, *writer, workers);
  }
  return rows.size();
}

}  // namespace arkshift

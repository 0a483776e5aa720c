#include "pits/drop_guide.hpp"

#include <algorithm>

#include "pits/guide_rows.hpp"
#include "pits/guide_section.hpp"
#include "pits/stage_wording.hpp"
#include "tables/captions.hpp"

namespace arkshift {
namespace {

/// One stage, ready for the writers.
struct GuidePart {
  std::vector<EncodedRows> rows;  // beside the writers of flat rows
  TableSection section;
  std::size_t row_count = 0;
};

TableHead guide_head(const TableSpec& spec, const Selection& selection) {
  TableHead head = head_for(spec, selection);
  head.paragraphs.push_back(conditions_of(
      selection, selection.arenas.front()->geometry != selection.arenas.back()->geometry));
  head.paragraphs.push_back(say(head.language, "guide.how_to_read"_phrase));
  head.paragraphs.push_back(say(head.language, "guide.what_routes_leave_out"_phrase));
  return head;
}

}  // namespace

void check_drop_guide(const TableSpec& spec, const Selection& selection) {
  for (const Arena* arena : selection.arenas) {
    const Geometry& geometry = *arena->geometry;
    const Place& place = selection.plan->place_of(geometry);
    if (geometry.aim != Geometry::Aim::route) {
      throw Error(
          place,
          "a drop guide needs `target: route` here; or keep this geometry out of it with `where`");
    }
    if (geometry.bonus_count() > 1)
      throw Error(place, "a drop guide needs one geometry for each force_bonus and weight_bonus");
  }
  if (!spec.is_piece && std::none_of(selection.arenas.begin(), selection.arenas.end(),
                                     [](const Arena* arena) { return arena->has_pit(); })) {
    throw Error(spec.where.place, "none of this guide's stages has a pit");
  }
}

std::size_t write_drop_guide(const TableSpec& spec, const Selection& selection, CaseBudget& budget,
                             const TableWriters& writers, Workers& workers) {
  TableWriters of_sections;
  std::vector<std::pair<TableWriter*, GuideRows>> of_rows;
  for (TableWriter* writer : writers) {
    TableHead head = guide_head(spec, selection);
    head.has_sections = writer->takes_sections();
    if (head.has_sections) {
      of_sections.push_back(writer);
    } else {
      of_rows.emplace_back(writer, GuideRows(spec, selection, writer->audience()))
          .second.add_columns(head);
    }
    writer->begin(std::move(head));
  }

  const std::vector<SkillLevels> skills = skills_by_level(selection);
  std::optional<GuideSections> sections;
  if (!of_sections.empty()) sections.emplace(spec, selection);
  std::size_t row_count = 0;
  sweep_stages(
      selection, budget, workers,
      [&](DropSearch& search) {
        const StageGuide guide = guide_stage(selection, skills, search);
        GuidePart part;
        for (const SkillGuide& skill : guide.skills) part.row_count += skill.drops.size();
        for (const auto& [writer, rows] : of_rows)
          rows.encode(guide, *writer, part.rows.emplace_back());
        if (sections) part.section = sections->section_of(guide);
        return part;
      },
      [&](const Arena& /*arena*/, const GuidePart& part) {
        row_count += part.row_count;
        for (std::size_t i = 0; i < of_rows.size(); ++i) of_rows[i].first->write(part.rows[i]);
        for (TableWriter* writer : of_sections) writer->write_section(part.section);
      });
  return row_count;
}

}  // namespace arkshift

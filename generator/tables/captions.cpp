#include "tables/captions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "input/text.hpp"

namespace arkshift {
namespace {

template <class Item, class Predicate>
bool any_of(const std::vector<const Item*>& items, Predicate holds) {
  return std::any_of(items.begin(), items.end(), [&](const Item* item) { return holds(*item); });
}

bool aims_at_range(const Arena& arena) { return arena.geometry->aim == Geometry::Aim::range; }

/// A version vouches for a table only if the table draws on that kind of data.
bool draws_on(DataKind kind, const Selection& selection) {
  const auto is_vouched_for = [](const Entry& entry) { return entry.is_from_gamedata; };
  switch (kind) {
    case DataKind::forces:
      return selection.plan->forces_are_from_gamedata;
    case DataKind::skills:
    case DataKind::skill_texts:
      return any_of(selection.skills, is_vouched_for);
    case DataKind::enemies:
      return any_of(selection.enemies, is_vouched_for);
    case DataKind::ranges:
      return any_of(selection.arenas, aims_at_range);
    case DataKind::stages:
      break;
  }
  return any_of(selection.arenas, [](const Arena& arena) { return arena.stage != nullptr; });
}

std::string versions_line(const Selection& selection) {
  const Plan& plan = *selection.plan;
  DataVersions versions = plan.versions;
  std::erase_if(versions, [&](const auto& each) { return !draws_on(each.first.first, selection); });
  std::string line = say(plan.language, {"{}{}.", "{}{}。"}, versions_lead.in(plan.language),
                         describe_versions(versions, plan.language));
  if (plan.server) {
    line += say(plan.language,
                {" Only what the {} server's imported data has.", "仅收录已导入的{}数据中的内容。"},
                server_labels[static_cast<std::size_t>(*plan.server)].in(plan.language));
  }
  if (!plan.physics_settings.empty()) {
    line += say(plan.language, {" Physics set by the config: {}.", "配置指定的物理参数：{}。"},
                join(plan.physics_settings, ", "));
  }
  return line;
}

void remark_on_ranges(const Selection& selection, std::vector<std::string>& remarks) {
  if (!any_of(selection.arenas, aims_at_range)) return;
  const Plan& plan = *selection.plan;
  std::vector<const Operator*> unknown;
  std::vector<const Operator*> remote;
  for (const Operator* skill : selection.skills) {
    if (range_of(*skill, plan.ranges) == nullptr)
      (skill->range == Operator::no_range ? remote : unknown).push_back(skill);
  }
  if (!unknown.empty()) {
    remarks.push_back(say(
        plan.language, {"Left out, as their range is not known: {}.", "因范围未知而未收录：{}。"},
        list_skills(unknown, plan.language)));
  }
  if (!remote.empty()) {
    remarks.push_back(say(plan.language,
                          {"Left out, as their shift does not start at the operator: {}.",
                           "因位移不以干员为起点而未收录：{}。"},
                          list_skills(remote, plan.language)));
  }
}

void remark_on_strangers(const TableSpec& spec, const Selection& selection,
                         std::vector<std::string>& remarks) {
  const Language language = selection.plan->language;
  std::set<const Stage*> seen;
  for (const Arena* arena : selection.arenas) {
    const bool lists_residents =
        arena->geometry->only_stage_enemies || spec.kind == TableKind::pit_atlas;
    if (!lists_residents || arena->strangers.empty() || !seen.insert(arena->stage).second) continue;
    std::vector<std::string> names;
    for (const StageEnemy* enemy : arena->strangers) {
      const Name& name = enemy->name;
      names.push_back(name.in(language) == name.id
                          ? name.id
                          : fmt::format("{} ({})", name.in(language), name.id));
    }
    remarks.push_back(say(language,
                          {"{} has enemies that are newer than the roster, and not covered: {}.",
                           "{} 中尚未收入敌人名单、因而未计算的敌人：{}。"},
                          arena->stage->name.in(language),
                          join(names, list_separator.in(language))));
  }
}

}  // namespace

std::string describe_versions(const DataVersions& versions, Language language) {
  if (versions.empty()) return say(language, {"no version recorded", "未记录版本"});
  std::string text;
  std::optional<DataKind> current;
  for (const auto& [key, version] : versions) {
    const bool starts_kind = key.first != current;
    if (current) text += (starts_kind ? Phrase{"; ", "；"} : list_separator).in(language);
    if (starts_kind)
      text += fmt::format("{} ", word_for(data_kind_words, key.first).label.in(language));
    text += fmt::format("{} {}", server_labels[static_cast<std::size_t>(key.second)].in(language),
                        version);
    current = key.first;
  }
  return text;
}

std::string list_skills(const std::vector<const Operator*>& skills, Language language) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const Operator* skill : skills) {
    std::string name = skill->name.in(language);
    if (!skill->skill.empty())
      name += say(language, {" ({})", "（{}）"}, skill->skill.in(language));
    if (seen.insert(name).second) names.push_back(name);
  }
  return join(names, list_separator.in(language));
}

TableHead head_for(const TableSpec& spec, const Selection& selection) {
  TableHead head;
  head.spec = &spec;
  head.language = selection.plan->language;
  head.title = spec.title_in(head.language);
  head.versions = versions_line(selection);
  if (!spec.note.empty()) head.paragraphs.emplace_back(trim(spec.note.in(head.language)));
  remark_on_ranges(selection, head.remarks);
  remark_on_strangers(spec, selection, head.remarks);
  return head;
}

}  // namespace arkshift

#include "read/stage_labels.hpp"

#include <algorithm>
#include <set>

#include "text/text.hpp"
#include "text/words.hpp"

namespace arkshift {
namespace {

/// Later chapters have up to three levels under one code and name. Their ids say which is which.
std::string environment_of(const Stage& stage, bool has_twins, Language language) {
  const std::string& id = stage.name.id;
  if (id.starts_with("easy_")) return say(language, "stages.story"_phrase);
  if (id.starts_with("tough_")) return say(language, "stages.adverse"_phrase);
  return has_twins && id.starts_with("main_") ? say(language, "stages.standard"_phrase) : "";
}

/// Some stages have a region, a kind of stage or an internal id for a code.
bool is_specific(const std::string& code) {
  return std::any_of(code.begin(), code.end(), is_ascii_digit) && !contains(code, "_");
}

std::string join_filled(std::vector<std::string> parts, std::string_view separator) {
  std::erase(parts, "");
  return join(parts, separator);
}

bool is_nameless(const Stage& stage, Language language) {
  return stage.title.empty() && stage.name.in(language) == stage.name.id;
}

/// Integrated Strategies swaps in other layouts of a stage, whose ids end in _r1, _dlc2 or the
/// like.
std::string original_id_of(const std::string& id) {
  const std::string stem = id.substr(0, id.find_last_not_of("0123456789") + 1);
  const bool is_layout =
      id.starts_with("rogue") && (stem.ends_with("_r") || stem.ends_with("_dlc"));
  return is_layout ? stem.substr(0, stem.rfind('_')) : id;
}

}  // namespace

StageLabels::StageLabels(const std::vector<const Stage*>& stages, Language language,
                         const std::vector<StageGroup>& groups) {
  std::map<std::string, const Stage*> by_id;
  for (const Stage* stage : stages) by_id[stage->name.id] = stage;
  using Namesakes = std::map<std::string, std::vector<const Stage*>>;  // by title
  std::map<std::string, Namesakes> by_code;
  for (const auto& [id, stage] : by_id) {
    const auto original = by_id.find(original_id_of(id));
    const Stage& named =
        is_nameless(*stage, language) && original != by_id.end() ? *original->second : *stage;
    if (const StageGroup* group = group_of(named, groups);
        group != nullptr && is_nameless(named, language)) {
      const Name& name = group->name.empty() ? group->mode : group->name;
      labels_[stage] = {name.in(language) + say(language, "words.bracket"_phrase, id), ""};
    } else {
      by_code[named.name.in(language)][named.title.in(language)].push_back(stage);
    }
  }
  for (const auto& [code, by_title] : by_code) {
    for (const auto& [title, twins] : by_title) {
      const auto environment = [&, has_twins = twins.size() > 1](const Stage* stage) {
        return environment_of(*stage, has_twins, language);
      };
      std::multiset<std::string> environments;
      for (const Stage* stage : twins) environments.insert(environment(stage));
      int number = 0;
      for (const Stage* stage : twins) {
        const bool is_unclear =
            environments.count(environment(stage)) > 1 || (title.empty() && by_title.size() > 1);
        std::string which;
        if (is_unclear && !title.empty()) which = say(language, "stages.variant"_phrase, ++number);
        if (is_unclear && title.empty() && stage->name.id != code) which = stage->name.id;
        const std::string variant = join_filled({environment(stage), which}, ", ");
        const bool needs_title =
            by_title.size() > 1 || !is_specific(code) || code == stage->name.id;
        // Paradox Simulations have an id for a code.
        const StageGroup* group =
            contains(code, "_") && !title.empty() ? group_of(*stage, groups) : nullptr;
        labels_[stage] = {
            join_filled(
                {group != nullptr ? group->mode.in(language) : code, title == code ? "" : title},
                " ") +
                (variant.empty() ? "" : say(language, "words.bracket"_phrase, variant)),
            join_filled({needs_title && title != code ? title : "", variant}, ", ")};
      }
    }
  }
}

std::string short_name_of(const Stage& stage, Language language) {
  const StageLabels labels({&stage}, language);
  return labels.detail_of(stage).empty() ? stage.name.in(language) : labels.heading_of(stage);
}

}  // namespace arkshift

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

}  // namespace

StageLabels::StageLabels(const std::vector<const Stage*>& stages, Language language) {
  using Namesakes = std::map<std::string, std::set<const Stage*>>;  // by title
  std::map<std::string, Namesakes> by_code;
  for (const Stage* stage : stages) {
    by_code[stage->name.in(language)][stage->title.in(language)].insert(stage);
  }
  for (const auto& [code, by_title] : by_code) {
    for (const auto& [title, twins] : by_title) {
      const auto environment = [&, has_twins = twins.size() > 1](const Stage* stage) {
        return environment_of(*stage, has_twins, language);
      };
      std::multiset<std::string> environments;
      for (const Stage* stage : twins) environments.insert(environment(stage));
      for (const Stage* stage : twins) {
        const bool needs_id =
            environments.count(environment(stage)) > 1 || (title.empty() && by_title.size() > 1);
        const std::string variant = join_filled(
            {environment(stage), needs_id && stage->name.id != code ? stage->name.id : ""}, ", ");
        const bool needs_title =
            by_title.size() > 1 || !is_specific(code) || code == stage->name.id;
        labels_[stage] = {
            join_filled({code, title == code ? "" : title}, " ") +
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

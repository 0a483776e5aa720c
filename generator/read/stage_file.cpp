#include "read/stage_file.hpp"

#include <fmt/format.h>

#include "read/stage_index.hpp"
#include "read/stage_keys.hpp"

namespace arkshift {

std::vector<Stage> read_stages(const SourcePtr& source, Diagnostics& diagnostics) {
  return StageIndex(source, diagnostics).read([](const Stage& /*names*/) { return true; });
}

std::string stage_file_head(std::string_view comments, bool has_stages) {
  return fmt::format("{}{}version: {}\nstages:{}\n", stage_file_legend, comments,
                     Stage::latest_version, has_stages ? "" : " []");
}

std::string stage_text(const Stage& stage) {
  std::string text;
  for (const FormKey<Stage>& key : stage_form().keys()) {
    const std::vector<std::string> lines = key.write(stage);
    if (lines.empty()) continue;
    const bool is_one_word =
        key.layout == Layout::scalar || lines.front() == "[]" || lines.front() == "true";
    const std::string_view lead = is_one_word                   ? " "
                                  : key.layout == Layout::block ? "\n      "
                                                                : "\n      - ";
    text += fmt::format("{}{}:{}{}{}\n", text.empty() ? "  - " : "    ", key.name,
                        key.layout == Layout::block ? " |" : "", lead, join(lines, lead));
  }
  return text;
}

std::string stages_text(const std::vector<Stage>& stages) {
  std::string text = stage_file_head("", !stages.empty());
  for (const Stage& stage : stages) text += stage_text(stage);
  return text;
}

std::vector<std::pair<std::string, std::string>> facts_of(const Stage& stage) {
  std::vector<std::pair<std::string, std::string>> facts;
  for (const FormKey<Stage>& key : std::span(stage_form().keys()).subspan(1))
    facts.emplace_back(key.name, join(key.write(stage), " / "));
  return facts;
}

}  // namespace arkshift

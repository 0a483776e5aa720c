#include "core/model/name.hpp"

#include <algorithm>

namespace arkshift {

const std::string& Name::in(Language language) const {
  if (!translation(language).empty()) return translation(language);
  if (!common.empty()) return common;
  for (const std::string& other : translations) {
    if (!other.empty()) return other;
  }
  return id;
}

std::vector<std::string> Name::spellings() const {
  std::vector<std::string> all;
  const auto add = [&](const std::string& text) {
    if (!text.empty() && std::find(all.begin(), all.end(), text) == all.end()) all.push_back(text);
  };
  add(common);
  std::for_each(translations.begin(), translations.end(), add);
  std::for_each(aliases.begin(), aliases.end(), add);
  add(id);
  return all;
}

}  // namespace arkshift

#include "wiki/name_index.hpp"

#include <algorithm>

#include "read/output_names.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

std::string without_quotes(std::string_view text) {
  std::string result;
  for (const char32_t c : code_points(text)) {
    if (std::u32string_view(U"'\"‘’“”").find(c) == std::u32string_view::npos) result += to_utf8(c);
  }
  return result;
}

}  // namespace

void NameIndex::add_spelling(const std::string& entry, std::string_view text, Claim claim) {
  for (const std::string& form : {std::string(trim(text)), with_title_spaces(text)}) {
    if (form.empty() || form.find_first_of("\n\r\t") != form.npos) continue;
    const std::string spelling = lower_case(form);
    claims_[spelling][claim].insert(entry);
    spellings_[entry].insert(spelling);
  }
}

void NameIndex::add(const std::string& entry, const Name& name, const Name* title) {
  spellings_.try_emplace(entry);
  for (const std::string& text : name.spellings()) {
    add_spelling(entry, text, text == name.id ? Claim::id : Claim::name);
    add_spelling(entry, fold(text), Claim::loose);
    add_spelling(entry, without_quotes(text), Claim::loose);
  }
  if (title == nullptr || title->empty()) return;
  for (const Language language : {Language::en, Language::zh, Language::ja, Language::ko}) {
    add_spelling(entry, title->in(language), Claim::loose);
    add_spelling(entry, name.in(language) + " " + title->in(language), Claim::name);
  }
}

std::map<std::string, std::set<std::string>> NameIndex::claims() const {
  std::map<std::string, std::set<std::string>> best;
  for (const auto& [spelling, by_claim] : claims_) best[spelling] = by_claim.begin()->second;
  return best;
}

}  // namespace arkshift

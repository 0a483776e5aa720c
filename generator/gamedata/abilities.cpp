#include "gamedata/abilities.hpp"

#include <regex>

#include "core/model/enemy.hpp"
#include "gamedata/shapes.hpp"
#include "text/text.hpp"
#include "text/words.hpp"

namespace arkshift {
namespace {

/// The phrase is a pattern in each language.
std::regex in_either_language(Phrase pattern) {
  return std::regex(fmt::format("{}|{}", pattern.in(Language::en), pattern.in(Language::zh)));
}

/// Its clauses up to the first that is more than a keyword, such as Hovering.
std::vector<std::string> leading_clauses(const std::string& ability) {
  static const std::regex clause_end(R"(,|;|\.( |$)|，|；|。)");
  static const std::regex keyword(R"(<\$[^>]*>[^<]*</>)");
  std::vector<std::string> clauses;
  for (std::sregex_token_iterator clause(ability.begin(), ability.end(), clause_end, -1), end;
       clause != end; ++clause) {
    if (!std::regex_match(clauses.emplace_back(trim(clause->str())), keyword)) break;
  }
  return clauses;
}

std::optional<int> block_needed_by(const std::string& clause) {
  static const std::regex unblockable = in_either_language("import.unblockable"_phrase);
  static const std::regex needs_count = in_either_language("import.needs_block_count"_phrase);
  if (std::regex_match(clause, unblockable)) return Enemy::unblockable;
  if (!std::regex_match(clause, needs_count)) return std::nullopt;
  return clause[clause.find_first_of("123456789")] - '0';
}

}  // namespace

Abilities read_abilities(const Json& page) {
  constexpr std::size_t longest_ability = 2000;  // bytes; std::regex recurses on each
  static const std::regex only_invisible(R"(<\$ba\.invisible>[^<]*</>)");
  static const std::regex speaks_of_blocking = in_either_language("import.blocking_terms"_phrase);
  Abilities abilities;
  bool is_of_one_form = false;
  for (const Json& ability : page["abilityList"].items()) {
    const Json format = ability["textFormat"];
    is_of_one_form |= format.is_string() ? format.text() == "TITLE" : integer_or_zero(format) == 2;
    const std::string text(cut_to(clean_name(ability["text"]), longest_ability));
    std::optional<int> needed;
    for (const std::string& clause :
         is_of_one_form ? std::vector<std::string>() : leading_clauses(text)) {
      abilities.invisible |= std::regex_match(clause, only_invisible);
      needed = block_needed_by(clause);
    }
    if (contains(text, "<$ba.invisible>")) abilities.caveat |= {Note::sometimes_invisible};
    if (needed) {
      abilities.block_needed = *needed;
    } else if (std::regex_search(text, speaks_of_blocking)) {
      abilities.caveat |= {Note::own_blocking_rules};
    }
  }
  if (abilities.invisible) abilities.caveat = abilities.caveat.without({Note::sometimes_invisible});
  return abilities;
}

}  // namespace arkshift

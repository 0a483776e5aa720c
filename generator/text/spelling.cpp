#include "text/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "text/text.hpp"

namespace arkshift {
namespace {

constexpr std::size_t longest_word = 200;  // bytes; bounds the work on junk

std::u32string letters(std::string_view text) {
  return code_points(key_form(cut_to(text, longest_word)));
}

/// Insertions, deletions, replacements, and swaps of neighbours.
std::size_t edit_distance(const std::u32string& a, const std::u32string& b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> previous(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, replace});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::vector<std::string> within(const std::u32string& typed, std::size_t edits,
                                const std::vector<std::string>& candidates) {
  std::vector<std::pair<std::size_t, std::string>> scored;
  std::set<std::string_view> seen;
  for (const std::string& candidate : candidates) {
    if (!seen.insert(candidate).second) continue;
    const std::size_t distance = edit_distance(typed, letters(candidate));
    if (distance <= edits && distance < typed.size()) scored.emplace_back(distance, candidate);
  }
  std::stable_sort(scored.begin(), scored.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<std::string> result;
  result.reserve(scored.size());
  for (auto& entry : scored) result.push_back(std::move(entry.second));
  return result;
}

}  // namespace

std::vector<std::string> near_spellings(std::string_view typed,
                                        const std::vector<std::string>& candidates) {
  const std::u32string word = letters(typed);
  return within(word, std::clamp<std::size_t>((word.size() + 1) / 3, 1, 3), candidates);
}

std::optional<std::string> near_miss(std::string_view typed,
                                     const std::vector<std::string>& candidates) {
  const std::u32string word = letters(typed);
  if (word.size() < 3) return std::nullopt;
  const std::vector<std::string> found = within(word, word.size() < 8 ? 1 : 2, candidates);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& candidates,
                       Language language, const Suggesting& how) {
  std::vector<std::string> near = near_spellings(typed, candidates);
  near.resize(std::min(near.size(), how.most_guesses));
  for (std::string& guess : near) guess = quote(guess);
  if (!near.empty())
    return say(language, "words.suggestion"_phrase, join(near, "words.or"_phrase.in(language)));
  std::vector<std::string> choices;
  for (const std::string& choice : how.choices ? *how.choices : candidates) {
    if (choice.empty() || std::count(choices.begin(), choices.end(), choice) > 0) continue;
    choices.push_back(choice);
    if (choices.size() > how.most_choices) return "";
  }
  return choices.empty()
             ? ""
             : say(language, "words.choices"_phrase, join(choices, list_separator.in(language)));
}

}  // namespace arkshift

#include "roster/skill_level.hpp"

#include <fmt/format.h>

#include <array>

#include "input/scalars.hpp"
#include "input/text.hpp"

namespace arkshift {
namespace {

constexpr std::string_view range_dash = "–";

constexpr std::array<Word, 3> masteries{{{"M1", {"", "专一"}, "专1|专精一|专精1|mastery 1"},
                                         {"M2", {"", "专二"}, "专2|专精二|专精2|mastery 2"},
                                         {"M3", {"", "专三"}, "专3|专精三|专精3|mastery 3"}}};

}  // namespace

std::string SkillLevel::text() const {
  return rank <= last_plain ? std::to_string(rank) : fmt::format("M{}", rank - last_plain);
}

std::string SkillLevel::label(Language language) const {
  if (rank <= last_plain) return language == Language::zh ? text() + "级" : "Lv" + text();
  if (language != Language::zh) return text();
  return std::string(word_for(masteries, rank - last_plain - 1).label.zh);
}

std::string LevelRange::label(Language language) const {
  if (first == last) return first.label(language);
  const bool is_plain = last.rank <= SkillLevel::last_plain;
  const bool is_chinese = language == Language::zh;
  return fmt::format("{}{}{}", is_plain && is_chinese ? first.text() : first.label(language),
                     range_dash, is_plain && !is_chinese ? last.text() : last.label(language));
}

std::optional<SkillLevel> parse_skill_level(std::string_view text) {
  std::string form = fold(trim(text));
  for (const std::string_view prefix : {"level", "lv.", "lv"}) {
    if (form.starts_with(prefix)) form.erase(0, prefix.size());
  }
  const std::optional<double> number = parse_number(replace_all(form, "级", ""));
  for (int rank = 1; rank <= SkillLevel::last_plain; ++rank) {
    if (number == rank) return SkillLevel{rank};
  }
  const Word* mastery = find_word(masteries, text);
  if (mastery == nullptr) return std::nullopt;
  return SkillLevel{SkillLevel::last_plain + 1 + static_cast<int>(mastery - masteries.data())};
}

std::optional<LevelRange> parse_level_range(std::string_view text) {
  const std::size_t dash = text.find(range_dash);
  const auto first = parse_skill_level(text.substr(0, dash));
  const auto last =
      dash == text.npos ? first : parse_skill_level(text.substr(dash + range_dash.size()));
  if (!first || !last || *last < *first) return std::nullopt;
  return LevelRange{*first, *last};
}

SkillLevel read_skill_level(const Node& node) {
  const std::string text = read_text(node);
  const bool has_decimal_comma = node.comma != Node::Comma::nothing;
  if (const auto level =
          parse_skill_level(has_decimal_comma ? replace_all(text, ",", ".") : text)) {
    return *level;
  }
  throw Error(node.place, fmt::format("expected a skill level (1 to 7, M1 to M3), but found {}{}",
                                      quote(text), punctuation_hint(text)));
}

}  // namespace arkshift

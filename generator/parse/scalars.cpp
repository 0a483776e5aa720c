#include "parse/scalars.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "text/spelling.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

constexpr std::array<Word, 2> booleans{
    {{"false", "words.false"_phrase, "0|n|off|0.0"}, {"true", "words.true"_phrase, "1|y|on|1.0"}}};

const std::string& scalar_text(const Node& node, Phrase expected) {
  if (node.is_scalar()) return node.text;
  const std::string found = node.is_list()  ? message("mistakes.a_list"_phrase)
                            : node.is_map() ? message("mistakes.found_map"_phrase)
                                            : message("mistakes.found_nothing"_phrase);
  throw Error(node.place, message("mistakes.wrong_shape"_phrase, message(expected), found));
}

std::string with_ascii_digits(std::string_view text) {
  constexpr char32_t full_width_shift = U'０' - U'0';
  std::string result;
  for (const char32_t c : code_points(trim(text))) {
    if (c == U'−' || c == U'–') {
      result += '-';
    } else {
      result += to_utf8(c >= U'！' && c <= U'～' && c != U'，' ? c - full_width_shift : c);
    }
  }
  return result;
}

/// As in 1,250 and 1.250, but not in 0.250 or 1.25.
bool may_group_thousands(std::string_view number, char mark) {
  const std::size_t at = number.find(mark);
  if (at == number.npos || number.size() - at != 4) return false;
  return parse_number(number.substr(0, at)).value_or(0) != 0 &&
         std::all_of(number.end() - 3, number.end(), is_ascii_digit);
}

/// The text of a number, with a decimal comma made a point where the file allows one.
std::string with_decimal_point(const Node& node) {
  std::string text = with_ascii_digits(scalar_text(node, "mistakes.a_number"_phrase));
  if (!node.marks.comma_may_be_decimal) return text;
  const auto fail_as_ambiguous = [&](const std::string& decimal, std::string_view mark) {
    throw Error(node.place, message("mistakes.ambiguous_number"_phrase, quote(node.text), decimal,
                                    replace_all(text, mark, "")));
  };
  std::string pointed = replace_all(text, ",", ".");
  // A fourth decimal settles it where a point does not.
  const char* padding = node.marks.point_may_group ? "0" : "";
  if (node.marks.comma_may_group && may_group_thousands(text, ','))
    fail_as_ambiguous(pointed + padding, ",");
  if (node.marks.point_may_group && may_group_thousands(text, '.'))
    fail_as_ambiguous(pointed + padding, ".");
  return pointed;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  const std::string ascii = with_ascii_digits(text);
  const bool has_plus = ascii.starts_with('+') && !ascii.starts_with("+-");
  const char* end = ascii.data() + ascii.size();
  double value = 0;
  const auto parsed = std::from_chars(ascii.data() + (has_plus ? 1 : 0), end, value);
  if (parsed.ec != std::errc() || parsed.ptr != end || !std::isfinite(value)) return std::nullopt;
  return value + 0.0;  // -0 becomes 0
}

bool has_decimal_mark(std::string_view text, char mark) {
  const std::string number = with_ascii_digits(text);
  return contains(number, {&mark, 1}) && !may_group_thousands(number, mark) &&
         parse_number(replace_all(number, ",", "."));
}

double read_number(const Node& node, Bounds bounds) {
  const std::optional<double> value = parse_number(with_decimal_point(node));
  if (!value) {
    const bool has_comma = contains(node.text, ",");
    throw Error(node.place, message("mistakes.not_a_number"_phrase, quote(node.text),
                                    has_comma ? message("mistakes.comma_in_number"_phrase)
                                              : punctuation_hint(node.text)));
  }
  if (*value < bounds.lowest || *value > bounds.highest) {
    throw Error(node.place, message("mistakes.out_of_range"_phrase, quote(node.text), bounds.lowest,
                                    bounds.highest));
  }
  return *value;
}

std::int64_t read_count(const Node& node, Bounds bounds) {
  const double value = read_number(node, bounds);
  if (value != std::floor(value)) {
    throw Error(node.place, message("mistakes.not_whole"_phrase, quote(node.text)));
  }
  return static_cast<std::int64_t>(value);
}

int read_integer(const Node& node, Bounds bounds) {
  return static_cast<int>(read_count(node, bounds));
}

bool read_boolean(const Node& node) {
  const std::string& text = scalar_text(node, "mistakes.true_or_false"_phrase);
  // Keys drop hyphens, which would make -1 true.
  const Word* word = contains(fold(text), "-") ? nullptr : find_word(booleans, text);
  if (word == nullptr) {
    throw Error(node.place,
                message("mistakes.not_a_boolean"_phrase, quote(text), punctuation_hint(text)));
  }
  return word == &booleans[1];
}

std::string read_text(const Node& node) {
  const std::string& text = scalar_text(node, "mistakes.text"_phrase);
  for (const char32_t c : code_points(text)) {
    if (is_unprintable(c)) {
      throw Error(node.place,
                  message("mistakes.control_character"_phrase, static_cast<unsigned>(c)));
    }
  }
  return text;
}

std::string read_label(const Node& node) {
  std::string label(trim(read_text(node)));
  if (label.empty()) throw Error(node.place, message("mistakes.empty_text"_phrase));
  return label;
}

bool looks_like_date(std::string_view code) {
  const std::string folded = fold(code);
  const std::vector<std::string_view> parts = split(folded, '-');
  const auto is_month = [](std::string_view part) {
    return part.size() == 3 && contains("jan feb mar apr may jun jul aug sep oct nov dec", part);
  };
  const bool is_serial = code.size() == 5 && std::all_of(code.begin(), code.end(), is_ascii_digit);
  const bool has_date_marks =
      !code.empty() && is_ascii_digit(code.front()) &&
      (contains(code, "/") || contains(code, "input.month_mark"_phrase.in(Language::zh)) ||
       parts.size() == 3);
  return is_serial || has_date_marks ||
         (parts.size() == 2 && (is_month(parts[0]) || is_month(parts[1])));
}

std::string read_code(const Node& node) {
  std::string code = read_label(node);
  if (looks_like_date(code)) {
    throw Error(node.place, message("mistakes.date_for_code"_phrase, quote(code)));
  }
  return code;
}

std::vector<Node> read_list(const Node& node) {
  if (node.is_list()) return node.items;
  const std::string text = replace_all(scalar_text(node, "mistakes.a_list"_phrase), "；", ";");
  std::vector<Node> items;
  for (const std::string_view part : split(text, ';')) {
    if (!trim(part).empty()) items.push_back(Node::scalar(std::string(trim(part)), node.place));
  }
  return items;
}

std::span<const Node> read_some(const Node& node) {
  if (node.is_list() && node.items.empty())
    throw Error(node.place, message("mistakes.empty_list"_phrase));
  return node.one_or_many();
}

const Word& read_word(const Node& node, Vocabulary vocabulary) {
  const std::string& text = scalar_text(node, "mistakes.a_word"_phrase);
  if (const Word* word = find_word(vocabulary, text)) return *word;
  throw Error(node.place, message("mistakes.unknown_word"_phrase, quote(text),
                                  hint_for(text, names_in(vocabulary))));
}

std::string punctuation_hint(std::string_view text) {
  if (contains(text, "：")) return message("mistakes.wide_colon_hint"_phrase);
  if (contains(text, "，") || contains(text, "、")) {
    return message("mistakes.wide_comma_hint"_phrase);
  }
  if (contains(text, "【") || contains(text, "［") || contains(text, "｛")) {
    return message("mistakes.wide_bracket_hint"_phrase);
  }
  return "";
}

std::string hint_for(std::string_view typed, const std::vector<std::string>& candidates,
                     Language language) {
  const std::string hint = punctuation_hint(typed);
  return hint.empty() ? suggestion(typed, candidates, language) : hint;
}

}  // namespace arkshift

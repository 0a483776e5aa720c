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

const std::string& scalar_text(const Node& node, std::string_view expected) {
  if (node.is_scalar()) return node.text;
  const std::string_view found = node.is_list() ? "a list" : node.is_map() ? "a map" : "nothing";
  throw Error(node.place, fmt::format("expected {}, but found {}", expected, found));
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

/// The text of a number, with a decimal comma made a point where the file allows one.
std::string with_decimal_point(const Node& node) {
  std::string text = with_ascii_digits(scalar_text(node, "a number"));
  const std::size_t comma = text.find(',');
  if (comma == std::string::npos || node.comma == Node::Comma::nothing) return text;
  const bool may_group_thousands =
      text.size() - comma == 4 && parse_number(text.substr(0, comma)).value_or(0) != 0;
  if (may_group_thousands && node.comma == Node::Comma::decimal_if_clear) {
    throw Error(node.place, fmt::format("{} is ambiguous; write {} or {}", quote(node.text),
                                        replace_all(text, ",", "."), replace_all(text, ",", "")));
  }
  return replace_all(text, ",", ".");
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

double read_number(const Node& node, Bounds bounds) {
  const std::optional<double> value = parse_number(with_decimal_point(node));
  if (!value) {
    const bool has_comma = contains(node.text, ",");
    throw Error(node.place,
                fmt::format("expected a number, but found {}{}", quote(node.text),
                            has_comma ? "; write decimals with a point, and lists in [ ]"
                                      : punctuation_hint(node.text)));
  }
  if (*value < bounds.lowest || *value > bounds.highest) {
    throw Error(node.place, fmt::format("{} is out of range: expected {} to {}", quote(node.text),
                                        bounds.lowest, bounds.highest));
  }
  return *value;
}

std::int64_t read_count(const Node& node, Bounds bounds) {
  const double value = read_number(node, bounds);
  if (value != std::floor(value)) {
    throw Error(node.place, "expected a whole number, but found " + quote(node.text));
  }
  return static_cast<std::int64_t>(value);
}

int read_integer(const Node& node, Bounds bounds) {
  return static_cast<int>(read_count(node, bounds));
}

bool read_boolean(const Node& node) {
  const std::string& text = scalar_text(node, "true or false");
  // Keys drop hyphens, which would make -1 true.
  const Word* word = contains(fold(text), "-") ? nullptr : find_word(booleans, text);
  if (word == nullptr) {
    throw Error(node.place, fmt::format("expected true or false, but found {}{}", quote(text),
                                        punctuation_hint(text)));
  }
  return word == &booleans[1];
}

std::string read_text(const Node& node) {
  const std::string& text = scalar_text(node, "text");
  for (const char32_t c : code_points(text)) {
    if (is_unprintable(c)) {
      throw Error(node.place, fmt::format("this text holds the control character U+{:04X}, which "
                                          "no table can show",
                                          static_cast<unsigned>(c)));
    }
  }
  return text;
}

std::string read_label(const Node& node) {
  std::string label(trim(read_text(node)));
  if (label.empty()) throw Error(node.place, "expected text, but found nothing");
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
    throw Error(node.place, quote(code) +
                                " looks like a date that a spreadsheet made of a code such as 3-2; "
                                "format the column as text and type the code again");
  }
  return code;
}

std::vector<Node> read_list(const Node& node) {
  if (node.is_list()) return node.items;
  const std::string text = replace_all(scalar_text(node, "a list"), "；", ";");
  std::vector<Node> items;
  for (const std::string_view part : split(text, ';')) {
    if (!trim(part).empty()) items.push_back(Node::scalar(std::string(trim(part)), node.place));
  }
  return items;
}

std::span<const Node> read_some(const Node& node) {
  if (node.is_list() && node.items.empty()) throw Error(node.place, "this list is empty");
  return node.one_or_many();
}

const Word& read_word(const Node& node, Vocabulary vocabulary) {
  const std::string& text = scalar_text(node, "a word");
  if (const Word* word = find_word(vocabulary, text)) return *word;
  throw Error(node.place,
              fmt::format("unknown value {}{}", quote(text), hint_for(text, names_in(vocabulary))));
}

std::string punctuation_hint(std::string_view text) {
  if (contains(text, "：")) return "; it has a full-width colon '：', so type ':' and a space";
  if (contains(text, "，") || contains(text, "、")) {
    return "; it has a full-width comma, so type ','";
  }
  if (contains(text, "【") || contains(text, "［") || contains(text, "｛")) {
    return "; it has a full-width bracket, so type '[' or '{'";
  }
  return "";
}

std::string hint_for(std::string_view typed, const std::vector<std::string>& candidates,
                     Language language) {
  const std::string hint = punctuation_hint(typed);
  return hint.empty() ? suggestion(typed, candidates, language) : hint;
}

}  // namespace arkshift

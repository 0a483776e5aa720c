#include "text/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace arkshift {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

struct Character {
  char32_t code_point;
  std::size_t bytes;
  bool valid;
};

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80; }

Character first_character(std::string_view text) {
  if (is_ascii(text.front())) return {static_cast<char32_t>(text.front()), 1, true};
  utf8proc_int32_t code_point = 0;
  const auto bytes =
      utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  if (bytes <= 0) return {replacement_character, 1, false};
  return {static_cast<char32_t>(code_point), static_cast<std::size_t>(bytes), true};
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

}  // namespace

std::u32string code_points(std::string_view text) {
  std::u32string result;
  while (!text.empty()) {
    const Character character = first_character(text);
    result += character.code_point;
    text.remove_prefix(character.bytes);
  }
  return result;
}

std::string to_utf8(char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  return {bytes.begin(), bytes.begin() + size};
}

std::size_t find_invalid_utf8(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const Character character = first_character(text.substr(offset));
    if (!character.valid) return offset;
    offset += character.bytes;
  }
  return std::string_view::npos;
}

bool is_blank(char32_t code_point) {
  if (code_point < 0x80) return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
  return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP || code_point == 0x200B || code_point == 0xFEFF ||
         code_point == 0x200E || code_point == 0x200F;
}

bool is_unprintable(char32_t code_point) {
  if (code_point < ' ') return code_point != '\n' && code_point != '\t' && code_point != '\r';
  return (code_point >= 0x7F && code_point < 0xA0) || code_point == 0xFFFE || code_point == 0xFFFF;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(first_character(text).code_point)) {
    text.remove_prefix(first_character(text).bytes);
  }
  while (!text.empty()) {
    const std::string_view before_last = cut_to(text, text.size() - 1);
    if (!is_blank(first_character(text.substr(before_last.size())).code_point)) break;
    text = before_last;
  }
  return text;
}

std::string fold(std::string_view text) {
  std::string result(text);
  if (std::all_of(text.begin(), text.end(), is_ascii)) {
    for (char& c : result) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
  }
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(
      bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &mapped,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                     UTF8PROC_CASEFOLD | UTF8PROC_IGNORE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (size >= 0) result.assign(mapped, mapped + size);
  return result;
}

std::string lower_case(std::string_view text) {
  std::string result;
  for (const char32_t c : code_points(text))
    result += to_utf8(static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(c))));
  return result;
}

std::string key_form(std::string_view text) {
  std::string result = fold(trim(text));
  std::erase_if(result, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '\n'; });
  return result;
}

std::string sort_form(std::string_view text) {
  constexpr std::u32string_view quotes = U"'\"‘’“”「『«";
  while (!text.empty() && quotes.find(first_character(text).code_point) != quotes.npos) {
    text.remove_prefix(first_character(text).bytes);
  }
  return fold(text);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (const char32_t c : code_points(text)) {
    width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(c)));
  }
  return width;
}

std::string_view cut_to(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  while (bytes > 0 && is_continuation(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != text.npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != text.npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

bool natural_less(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty()) {
    if (is_ascii_digit(a.front()) && is_ascii_digit(b.front())) {
      const std::string_view left = take_digits(a);
      const std::string_view right = take_digits(b);
      if (left != right) return std::pair(left.size(), left) < std::pair(right.size(), right);
    } else if (a.front() != b.front()) {
      return a < b;
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.empty() && !b.empty();
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 80;
  std::string result = "'";
  for (const char32_t c : code_points(cut_to(text, longest))) result += to_utf8(c < ' ' ? ' ' : c);
  return result + (text.size() > longest ? "...'" : "'");
}

std::string with_thousands(std::size_t count) {
  return fmt::format("{}", fmt::group_digits(count));
}

std::string count_of(std::size_t count, std::string_view noun) {
  std::string text = with_thousands(count) + " " + std::string(noun);
  if (count == 1) return text;
  return noun.ends_with('y') ? text.substr(0, text.size() - 1) + "ies" : text + "s";
}

}  // namespace arkshift

#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// UTF-8 text, independent of the locale.
namespace arkshift {

/// The code points of `text`. An invalid byte becomes U+FFFD.
std::u32string code_points(std::string_view text);
std::string to_utf8(char32_t code_point);

/// The offset of the first byte that is not UTF-8, or npos.
std::size_t find_invalid_utf8(std::string_view text);

/// Spaces of any script, line ends, and the invisible characters that ride along when pasting.
bool is_blank(char32_t code_point);
std::string_view trim(std::string_view text);

/// Control characters other than tab and line ends. No table can show them.
bool is_unprintable(char32_t code_point);

/// Lower case and normal width, for comparing what people type.
std::string fold(std::string_view text);

/// Letter by letter, as a wiki's {{lc:}} does. Unlike fold(), it leaves wide forms alone.
std::string lower_case(std::string_view text);

/// As fold(), without spaces, `_` or `-`: "Skill Level" and "skill_level" are one key.
std::string key_form(std::string_view text);

/// As fold(), without leading quotes: the order in which text sorts.
std::string sort_form(std::string_view text);

/// Columns in a terminal: a Chinese character takes two.
std::size_t display_width(std::string_view text);

/// The longest start of `text` that has at most `bytes` bytes and cuts no character.
std::string_view cut_to(std::string_view text, std::size_t bytes);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool is_ascii_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
inline bool is_ascii_alphanumeric(char c) { return is_ascii_digit(c) || is_ascii_letter(c); }

/// Orders runs of digits by value, so that 2-8 comes before 11-7.
bool natural_less(std::string_view a, std::string_view b);

/// `text` in quotes, shortened and on one line, for a message.
std::string quote(std::string_view text);

/// "1 row", "1,452 rows".
std::string count_of(std::size_t count, std::string_view noun);
std::string with_thousands(std::size_t count);

}  // namespace arkshift

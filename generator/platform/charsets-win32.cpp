#include <charconv>
#include <map>

#include "platform/charsets.hpp"
#include "platform/win32.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

/// Windows knows encodings by number. These are iconv's names for them, in key_form().
std::optional<UINT> code_page_of(const std::string& form) {
  static const std::map<std::string, UINT> named{
      {"utf8", CP_UTF8}, {"gb18030", 54936}, {"gbk", 936},     {"gb2312", 936}, {"big5", 950},
      {"shiftjis", 932}, {"sjis", 932},      {"eucjp", 20932}, {"euckr", 949},  {"uhc", 949},
      {"latin1", 28591}, {"koi8r", 20866},   {"ascii", 20127}};
  if (named.contains(form)) return named.at(form);
  for (const auto& [prefix, base] :
       std::map<std::string, UINT>{{"windows", 0}, {"cp", 0}, {"iso8859", 28590}}) {
    UINT number = 0;
    const char* end = form.data() + form.size();
    if (form.starts_with(prefix) &&
        std::from_chars(form.data() + prefix.size(), end, number).ptr == end && number > 0)
      return base + number;
  }
  return std::nullopt;
}

/// UTF-16 or UTF-32, whose units have `width` bytes.
Converted from_units(std::string_view bytes, std::size_t width, bool is_big_endian) {
  const auto take_unit = [&] {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i)
      unit = unit << 8U | static_cast<unsigned char>(bytes[is_big_endian ? i : width - 1 - i]);
    bytes.remove_prefix(width);
    return unit;
  };
  std::string text;
  while (bytes.size() >= width) {
    char32_t c = take_unit();
    if (width == 2 && IS_HIGH_SURROGATE(c) && bytes.size() >= width) {
      if (const char32_t low = take_unit(); IS_LOW_SURROGATE(low))
        c = 0x10000 + ((c - 0xD800) << 10U) + (low - 0xDC00);
    }
    if (IS_HIGH_SURROGATE(c) || IS_LOW_SURROGATE(c) || c > 0x10FFFF) return {text, false};
    text += to_utf8(c);
  }
  return {text, bytes.empty()};
}

/// A line at a time, since Windows does not say where a text stops being valid.
Converted from_code_page(std::string_view bytes, UINT code_page) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t size = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
    std::wstring wide(size, L'\0');
    const int units =
        MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, bytes.data(), static_cast<int>(size),
                            wide.data(), static_cast<int>(size));
    if (units == 0) return {text, false};
    text += from_units(
                {reinterpret_cast<const char*>(wide.data()), 2 * static_cast<std::size_t>(units)},
                2, false)
                .text;
    bytes.remove_prefix(size);
  }
  return {text, true};
}

}  // namespace

std::optional<Converted> convert_to_utf8(std::string bytes, const std::string& encoding) {
  const std::string form = key_form(encoding);
  if (form.starts_with("utf16")) return from_units(bytes, 2, form.ends_with("be"));
  if (form.starts_with("utf32")) return from_units(bytes, 4, form.ends_with("be"));
  std::optional<UINT> code_page = code_page_of(form);
  // Wine has only GBK, the part of GB18030 that Excel writes.
  if (form == "gb18030" && IsValidCodePage(*code_page) == 0) code_page = code_page_of("gbk");
  if (!code_page || IsValidCodePage(*code_page) == 0) return std::nullopt;
  return from_code_page(bytes, *code_page);
}

}  // namespace arkshift

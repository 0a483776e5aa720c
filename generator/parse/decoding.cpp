#include "parse/decoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "platform/charsets.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

using namespace std::string_view_literals;

std::string advice() { return message("mistakes.encoding_advice"_phrase); }

struct Mark {
  std::string_view bytes;
  const char* encoding;
};
constexpr std::array<Mark, 6> marks{{{"\xEF\xBB\xBF"sv, "UTF-8"},
                                     {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                     {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                     {"\xFF\xFE"sv, "UTF-16LE"},
                                     {"\xFE\xFF"sv, "UTF-16BE"},
                                     {"\x84\x31\x95\x33"sv, "GB18030"}}};

Converted convert(std::string_view bytes, const std::string& encoding) {
  Converted converted{std::string(bytes), true};
  if (key_form(encoding) != "utf8")
    converted = convert_to_utf8(std::move(converted.text), encoding).value_or(Converted());
  const std::size_t bad = find_invalid_utf8(converted.text);  // iconv passes values above U+10FFFF
  if (bad == std::string::npos) return converted;
  return {converted.text.substr(0, bad), false};
}

/// Stored rosters rely on this order: UTF-16 by its zero bytes, UTF-8, then GB18030.
std::string unmarked_encoding(const std::string& name, std::string_view bytes,
                              Diagnostics& diagnostics) {
  std::array<std::size_t, 2> zeros{};
  const std::string_view start = bytes.substr(0, 4096);
  for (std::size_t offset = 0; offset < start.size(); ++offset) {
    if (start[offset] == '\0') ++zeros[offset % 2];
  }
  if (std::max(zeros[0], zeros[1]) > start.size() / 8 + 4 * std::min(zeros[0], zeros[1])) {
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
  }
  // A file that is neither is reported as the UTF-8 that it should be.
  if (find_invalid_utf8(bytes) == bytes.npos || !convert(bytes, "GB18030").is_whole) return "UTF-8";
  diagnostics.warn(message("mistakes.guessed_encoding"_phrase, name, advice()));
  return "GB18030";
}

}  // namespace

bool is_known_encoding(const std::string& encoding) {
  // A suffix such as //IGNORE would make iconv drop text.
  return !encoding.empty() && !contains(encoding, "/") && convert_to_utf8("", encoding);
}

SourcePtr decode(std::string name, std::string_view bytes, Diagnostics& diagnostics,
                 const std::string& encoding) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw Error(message("mistakes.workbook_for_text"_phrase, name));
  }
  const auto* mark = std::find_if(marks.begin(), marks.end(),
                                  [&](const Mark& each) { return bytes.starts_with(each.bytes); });
  std::string chosen = encoding;
  if (mark != marks.end()) {
    chosen = mark->encoding;
    bytes.remove_prefix(mark->bytes.size());
  } else if (chosen.empty()) {
    chosen = unmarked_encoding(name, bytes, diagnostics);
  }

  Converted decoded = convert(bytes, chosen);
  std::string text = std::move(decoded.text);
  while (text.starts_with(marks[0].bytes)) text.erase(0, marks[0].bytes.size());
  if (contains(text, "\r")) {
    text = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
  }
  const bool was_marked = mark != marks.end() || key_form(chosen) != "utf8";
  auto source =
      std::make_shared<const Source>(Source{std::move(name), std::move(text), was_marked});
  if (const std::size_t zero = source->text.find('\0'); zero != std::string::npos) {
    throw Error({source, zero}, message("mistakes.zero_byte"_phrase));
  }
  if (!decoded.is_whole) {
    throw Error({source, source->text.size()},
                message("mistakes.broken_encoding"_phrase, chosen, advice()));
  }
  return source;
}

}  // namespace arkshift

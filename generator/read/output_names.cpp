#include "read/output_names.hpp"

#include <algorithm>
#include <array>

#include "text/text.hpp"

namespace arkshift {
namespace {

constexpr std::size_t longest_title = 255;  // bytes, after the namespace
constexpr std::size_t longest_mended_name = 200;
constexpr std::string_view not_in_titles = "#<>[]|{}";
constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }

bool is_among(std::string_view word, std::string_view words) {
  const std::vector<std::string_view> all = split(words, '|');
  return std::find(all.begin(), all.end(), word) != all.end();
}

bool starts_percent_escape(std::string_view text) {
  return text.size() >= 3 && text[0] == '%' &&
         text.substr(1, 2).find_first_not_of("0123456789abcdefABCDEF") == text.npos;
}

bool starts_entity(std::string_view text) {
  if (!text.starts_with('&')) return false;
  const auto* end = std::find_if(text.begin() + 1, text.end(), [](char c) {
    return !is_ascii_alphanumeric(c) && static_cast<unsigned char>(c) < 0x80;
  });
  return end != text.begin() + 1 && end != text.end() && *end == ';';
}

/// Why `text` cannot start as it does anywhere in a title.
std::optional<std::string> fault_at_start(std::string_view text) {
  if (contains(not_in_titles, text.substr(0, 1))) return "cannot hold any of # < > [ ] | { }";
  if (is_control(text.front())) return "cannot hold a tab or a line break";
  if (text.starts_with("~~~")) return "cannot hold ~~~";
  if (starts_percent_escape(text)) return "cannot hold a percent escape such as %25";
  if (starts_entity(text)) return "cannot hold an entity such as &amp;";
  if (text.starts_with(replacement_character)) return "cannot hold the character U+FFFD";
  return std::nullopt;
}

/// The namespace that every wiki knows by the text before the first colon, folded, or nothing.
std::string namespace_of(std::string_view title) {
  const std::size_t colon = title.find(':');
  const std::string name = colon == title.npos ? "" : fold(trim(title.substr(0, colon)));
  const std::string_view subject =
      std::string_view(name).substr(0, name.ends_with(" talk") ? name.size() - 5 : name.npos);
  return is_among(subject,
                  "special|media|talk|user|project|file|image|mediawiki|template|help|category|"
                  "module")
             ? name
             : "";
}

bool is_dots(std::string_view step) { return step == "." || step == ".."; }

}  // namespace

bool is_device_name(std::string_view name) {
  std::string stem = fold(trim(name.substr(0, name.find('.'))));
  const bool is_numbered = stem.size() == 4 && is_ascii_digit(stem.back());
  if (is_numbered) stem.pop_back();
  return is_among(stem, is_numbered ? "com|lpt" : "con|prn|aux|nul|conin$|conout$");
}

std::string as_file_stem(std::string_view text) {
  std::string stem(trim(cut_to(trim(text), longest_mended_name)));
  std::replace_if(
      stem.begin(), stem.end(),
      [](char c) {
        return is_control(c) || contains("/\\:*?\"<>|", {&c, 1});
      },
      '-');
  return stem.empty() || stem.starts_with('.') || is_device_name(stem) ? "_" + stem : stem;
}

std::string with_title_spaces(std::string_view title) {
  std::string result;
  bool has_gap = false;
  for (const char32_t c : code_points(title)) {
    if (c == '_' || is_blank(c)) {
      has_gap = !result.empty();
    } else {
      result.append(has_gap ? " " : "").append(to_utf8(c));
      has_gap = false;
    }
  }
  return result;
}

std::string as_wiki_shows(std::string_view title) {
  std::string shown = with_title_spaces(title);
  for (const std::size_t at :
       {std::size_t{0}, namespace_of(shown).empty() ? 0 : shown.find(':') + 1}) {
    if (shown[at] >= 'a' && shown[at] <= 'z') shown[at] = static_cast<char>(shown[at] - 'a' + 'A');
  }
  return shown;
}

std::optional<std::string> wiki_title_fault(std::string_view title) {
  for (std::size_t at = 0; at < title.size(); ++at) {
    if (auto fault = fault_at_start(title.substr(at))) return fault;
  }
  const std::string whole = with_title_spaces(title);
  const std::string space = namespace_of(whole);
  const std::string_view rest =
      trim(std::string_view(whole).substr(space.empty() ? 0 : whole.find(':') + 1));
  if (space == "special" || space == "media") return "cannot be in a namespace that has no pages";
  if (space == "talk" && !namespace_of(rest).empty()) return "cannot have two namespaces";
  if (rest.empty()) return "cannot be empty, or only a namespace";
  if (rest.starts_with(':')) return "cannot start with a colon";
  if (rest.size() > longest_title) return "cannot be longer than 255 bytes";
  const std::vector<std::string_view> steps = split(rest, '/');
  if (std::any_of(steps.begin(), steps.end(), is_dots))
    return "cannot have . or .. as a step of its path";
  return std::nullopt;
}

std::string as_wiki_title(std::string_view text) {
  const std::string whole =
      replace_all(cut_to(trim(text), longest_mended_name), replacement_character, "-");
  std::string mended = whole;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    if (fault_at_start(std::string_view(whole).substr(at))) mended[at] = '-';
  }
  std::vector<std::string> steps;
  for (const std::string_view step : split(mended, '/'))
    steps.emplace_back(is_dots(with_title_spaces(step)) ? "-" : step);
  mended = join(steps, "/");
  return with_title_spaces(mended).empty() ? "-" : mended;
}

std::string title_with(std::string_view pattern, std::string_view blank, std::string_view value) {
  std::string title = replace_all(pattern, blank, value);
  const std::size_t start = pattern.find(blank);
  for (std::size_t colon = title.find(':'); colon != title.npos && colon >= start;
       colon = title.find(':', colon + 1)) {
    if (title.find('/') < colon) break;
    // Each wiki has further namespaces of its own. "OpFor: Fissure" is not written like one.
    const bool is_like_one = colon < start + value.size() && title[colon + 1] != ' ';
    if (!is_like_one && namespace_of(with_title_spaces(title)).empty()) break;
    title[colon] = '-';
  }
  return title;
}

}  // namespace arkshift

#include "parse/yaml_typos.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "text/text.hpp"
#include "text/words.hpp"

namespace arkshift {
namespace {

constexpr std::string_view wide_colon = "：";
constexpr std::string_view wide_comma = "，";
constexpr std::size_t nowhere = std::string_view::npos;

struct Slip {
  std::string_view at;  // a part of the source
  std::string cause;

  Place place_in(const SourcePtr& source) const {
    return {source, static_cast<std::size_t>(at.data() - source->text.data())};
  }
};

std::size_t line_start(std::string_view text, std::size_t offset) {
  return text.substr(0, offset).rfind('\n') + 1;
}

std::string_view after_any(std::string_view text, std::string_view skipped) {
  return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

/// The quoted text that `text` starts with, without its closing quote.
std::string_view quoted_run(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size()) {
    const bool is_escape = text[0] == '"' ? text[end] == '\\' : text.substr(end, 2) == "''";
    if (!is_escape && text[end] == text[0]) break;
    end += is_escape ? 2 : 1;
  }
  return text.substr(0, end);
}

std::optional<Slip> slip_in_indentation(std::string_view line) {
  const std::string_view rest = after_any(line, " ");
  if (trim(rest).empty() || trim(rest).data() == rest.data()) return {};
  if (rest.front() != '\t') return Slip{rest, message("mistakes.wide_indent"_phrase)};
  if (trim(rest).starts_with('#')) return {};
  return Slip{rest, message("mistakes.tab_indent"_phrase)};
}

/// After a Chinese word a full-width colon may be part of a text. The key's reader then decides.
std::optional<Slip> slip_after_key(std::string_view key) {
  const std::string_view rest =
      after_any(key, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_ ");
  if (rest.size() < key.size() && rest.starts_with(wide_colon))
    return Slip{rest, message("mistakes.wide_colon"_phrase)};
  const std::string_view colon = key.substr(std::min(key.find(':'), key.size()));
  if (colon.starts_with(":\u00A0") || colon.starts_with(":\u3000"))
    return Slip{colon, message("mistakes.wide_space"_phrase)};
  return {};
}

std::optional<Slip> slip_in_quotes(std::string_view line) {
  for (std::size_t at = line.find_first_of("'\""); at != nowhere;
       at = line.find_first_of("'\"", at + 1)) {
    const std::string_view before = trim(line.substr(0, at));
    if (!before.empty() && !contains(":-,[{", before.substr(before.size() - 1))) continue;
    const std::string_view run = quoted_run(line.substr(at));
    at += run.size();
    if (at == line.size()) return Slip{run, message("mistakes.open_quote"_phrase)};
    const std::string_view next = trim(line.substr(at + 1));
    if (contains(":,]}#", next.substr(0, 1)) || next.starts_with(wide_colon) ||
        next.starts_with(wide_comma))
      continue;
    return Slip{run, run[0] == '"' ? message("mistakes.inner_double_quote"_phrase)
                                   : message("mistakes.inner_single_quote"_phrase)};
  }
  return {};
}

/// These may be legal, so they are looked for only where the parser has failed.
std::optional<Slip> slip_in_broken_line(std::string_view line) {
  if (const auto slip = slip_in_indentation(line)) return slip;
  line = after_any(line, "- ");
  if (line.starts_with('#')) return {};
  if (const auto slip = slip_after_key(line)) return slip;
  if (const auto slip = slip_in_quotes(line)) return slip;
  const std::size_t colon = line.find_first_of(":#\"'[{");
  if (colon != nowhere && line[colon] == ':' && !trim(line.substr(colon + 1, 1)).empty())
    return Slip{line.substr(colon), message("mistakes.tight_colon"_phrase)};
  for (std::size_t at = line.find(wide_comma); at != nowhere; at = line.find(wide_comma, at + 1)) {
    const std::size_t end = line.find_first_of(":,]}", at);
    if (end != nowhere && line.substr(end).starts_with(": "))
      return Slip{line.substr(at), message("mistakes.wide_comma"_phrase)};
  }
  return {};
}

}  // namespace

void refuse_endless_brackets(const SourcePtr& source) {
  constexpr int most_open = 10'000;  // far more than texts and comments would leave open
  int open = 0;
  for (std::size_t offset = 0; offset < source->text.size(); ++offset) {
    const char c = source->text[offset];
    if (c == ']' || c == '}') open = std::max(open - 1, 0);
    if ((c == '[' || c == '{') && ++open > most_open)
      throw Error({source, offset}, "lists and maps are nested too deeply here");
  }
}

void check_indentation(const Place& place, bool allows_tabs, Diagnostics& diagnostics) {
  const std::string_view text = place.source->text;
  const std::size_t start = text.substr(0, place.offset).find_last_not_of(" \t") + 1;
  if (start > 0 && text[start - 1] != '\n') return;
  const auto slip = slip_in_indentation(text.substr(start, text.find('\n', start) - start));
  if (slip && !(allows_tabs && slip->at.starts_with('\t')))
    diagnostics.error(slip->place_in(place.source), slip->cause);
}

void check_plain_text(const Node& text, bool is_key, Diagnostics& diagnostics) {
  const SourcePtr& source = text.place.source;
  std::string_view rest = std::string_view(source->text).substr(text.place.offset);
  if (rest.starts_with('&')) return;
  // The parser has joined the text's lines, which are found again by their length.
  std::string_view unseen = text.text;
  for (bool is_first = true; !unseen.empty() && !rest.empty(); is_first = false) {
    rest = after_any(rest, " \t\n");
    std::string_view line = rest.substr(0, unseen.size());
    line = line.substr(0, line.find('\n'));
    auto slip = is_key || !is_first ? slip_after_key(line) : std::nullopt;
    if (!slip && !is_first) slip = slip_in_indentation(line);
    if (slip) diagnostics.error(slip->place_in(source), slip->cause);
    rest.remove_prefix(line.size());
    unseen = after_any(unseen.substr(line.find_last_not_of(" \t") + 1), " \t\n");
  }
}

void check_quoted_value(const Place& key, const Place& value) {
  const std::string_view text = value.source->text;
  if (!contains("'\"", text.substr(value.offset, 1))) return;
  const std::vector<std::string_view> lines = split(quoted_run(text.substr(value.offset)), '\n');
  const std::size_t key_column = key.offset - line_start(text, key.offset);
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (lines[i].find_first_not_of(' ') <= key_column)
      throw Error(value, message("mistakes.open_quote"_phrase));
  }
}

Error explain_yaml_fault(std::size_t last_sound, const Place& fault, const std::string& cause) {
  const std::string_view text = fault.source->text;
  const std::size_t start = line_start(text, std::min(last_sound, fault.offset));
  const std::string_view lines = text.substr(start, text.find('\n', fault.offset) - start);
  for (const std::string_view line : split(lines, '\n')) {
    if (const auto slip = slip_in_broken_line(line))
      return {slip->place_in(fault.source), slip->cause};
  }
  const std::size_t colon = lines.find(wide_colon);
  if (colon == nowhere) return {fault, cause};
  return {{fault.source, start + colon}, cause + message("mistakes.wide_colon_guess"_phrase)};
}

}  // namespace arkshift

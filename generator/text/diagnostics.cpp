#include "text/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "text/text.hpp"
#include "text/words.hpp"

namespace arkshift {
namespace {

constexpr std::size_t most_errors = 25;
constexpr std::size_t most_faults = 1000;
constexpr std::size_t excerpt_bytes = 120;  // on each side of the caret

/// The line of a place, cut at the place.
std::pair<std::string_view, std::string_view> line_around(const Place& place) {
  const std::string_view text = place.source->text;
  const std::string_view before = cut_to(text, place.offset);
  const std::string_view after = text.substr(before.size());
  return {before.substr(before.rfind('\n') + 1), after.substr(0, after.find('\n'))};
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char32_t c : code_points(text)) result += to_utf8(c < ' ' || c == 0x7F ? ' ' : c);
  return result;
}

std::string excerpt(const Place& place) {
  const auto [before, after] = line_around(place);
  std::string left = printable(before);
  if (left.size() > excerpt_bytes) {
    left = "..." + left.substr(cut_to(left, left.size() - excerpt_bytes).size());
  }
  return fmt::format("\n  {}{}{}\n  {}^", left, printable(cut_to(after, excerpt_bytes)),
                     after.size() > excerpt_bytes ? "..." : "",
                     std::string(display_width(left), ' '));
}

std::string describe(const Place& place, Phrase severity, std::string_view text) {
  if (!place.source) return message(severity, text);
  return fmt::format("{}: {}{}", place.where(), message(severity, text), excerpt(place));
}

}  // namespace

std::string Place::where() const {
  if (!source) return "";
  const std::string_view before = std::string_view(source->text).substr(0, offset);
  return fmt::format("{}:{}:{}", source->name, std::count(before.begin(), before.end(), '\n') + 1,
                     code_points(line_around(*this).first).size() + 1);
}

Error::Error(const Place& place, std::string_view text)
    : std::runtime_error(describe(place, "mistakes.error"_phrase, text)) {}

void Diagnostics::warn(const Place& place, std::string_view text) {
  remark(place, "mistakes.warning"_phrase, text);
}

void Diagnostics::note(std::string_view text) { remark({}, "mistakes.note"_phrase, text); }

void Diagnostics::remark(const Place& place, Phrase severity, std::string_view text) {
  if (warnings_.size() > most_faults) return;
  std::string line = describe(place, severity, text);
  if (std::find(warnings_.begin(), warnings_.end(), line) != warnings_.end()) return;
  warnings_.push_back(warnings_.size() < most_faults
                          ? std::move(line)
                          : message("mistakes.too_many_warnings"_phrase));
}

void Diagnostics::add(const Error& error) {
  ++faults_;
  if (std::find(errors_.begin(), errors_.end(), error.what()) == errors_.end()) {
    errors_.emplace_back(error.what());
  }
  if (errors_.size() < most_errors && faults_ < most_faults) return;
  errors_.emplace_back(message("mistakes.too_many_errors"_phrase));
  stop_if_failed();
}

void Diagnostics::stop_if_failed() {
  if (errors_.empty()) return;
  gave_up_ = true;
  throw Error(Error::Verbatim{}, join(errors_, "\n"));
}

std::vector<std::string> Diagnostics::take_warnings() { return std::exchange(warnings_, {}); }

}  // namespace arkshift

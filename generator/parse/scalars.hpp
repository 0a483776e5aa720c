#pragma once

#include <cstdint>
#include <optional>

#include "parse/node.hpp"
#include "text/words.hpp"

// The one place where text, from YAML, CSV or the command line, becomes a typed value.
namespace arkshift {

struct Bounds {
  double lowest = -1e6;
  double highest = 1e6;
};

/// A finite decimal number. Full-width digits and the Unicode minus are accepted.
std::optional<double> parse_number(std::string_view text);

/// Whether `text` is a number in which `mark`, a point or a comma, cannot be grouping thousands.
bool has_decimal_mark(std::string_view text, char mark);

double read_number(const Node& node, Bounds bounds = {});
std::int64_t read_count(const Node& node, Bounds bounds);
int read_integer(const Node& node, Bounds bounds = {});
bool read_boolean(const Node& node);

/// A name or a title, exactly as given.
std::string read_text(const Node& node);

/// An id or a label: trimmed, and not empty.
std::string read_label(const Node& node);

bool looks_like_date(std::string_view code);

/// A label such as 3-2, which a spreadsheet may have turned into a date.
std::string read_code(const Node& node);

/// A YAML list's items, or the parts of a scalar between `;`.
std::vector<Node> read_list(const Node& node);

/// As Node::one_or_many(), but an empty list is an error.
std::span<const Node> read_some(const Node& node);

const Word& read_word(const Node& node, Vocabulary vocabulary);

template <class Enum>
Enum read_enum(const Node& node, Vocabulary vocabulary) {
  return static_cast<Enum>(&read_word(node, vocabulary) - vocabulary.data());
}

/// The end of a message about `text`, if an input method's punctuation is the likely cause.
std::string punctuation_hint(std::string_view text);

/// The end of a message about a word that is none of `candidates`.
std::string hint_for(std::string_view typed, const std::vector<std::string>& candidates,
                     Language language = message_language());

}  // namespace arkshift

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/words.hpp"

namespace arkshift {

/// The candidates that `typed` may be a misspelling of, the likeliest first.
std::vector<std::string> near_spellings(std::string_view typed,
                                        const std::vector<std::string>& candidates);

/// As above but stricter, for where unknown words are allowed: only a slip of the hand counts.
std::optional<std::string> near_miss(std::string_view typed,
                                     const std::vector<std::string>& candidates);

struct Suggesting {
  std::size_t most_guesses = 1;
  std::size_t most_choices = 20;
  std::optional<std::vector<std::string>> choices = {};  // to list in place of the candidates
};

/// The end of a message: "; did you mean 'x'?", else the choices if they are few, else nothing.
std::string suggestion(std::string_view typed, const std::vector<std::string>& candidates,
                       Language language = message_language(), const Suggesting& how = {});

}  // namespace arkshift

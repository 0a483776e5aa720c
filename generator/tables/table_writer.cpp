#include "tables/table_writer.hpp"

#include <fmt/format.h>

#include <bit>

#include "tables/number_text.hpp"

namespace arkshift {

std::string Stance::key() const {
  return fmt::format("{},{} {}", plain_text(x), plain_text(y), word_for(facing_words, facing).name);
}

std::string TableHead::mark_of(Note note) const {
  const int earlier = std::popcount(possible_notes.bits() & (Notes{note}.bits() - 1));
  return {static_cast<char>('a' + earlier)};
}

std::string TableHead::marks_of(Notes notes) const {
  std::string marks;
  if (!notes.any()) return marks;
  for (const Note note : notes.list()) marks += "[" + mark_of(note) + "]";
  return marks;
}

}  // namespace arkshift

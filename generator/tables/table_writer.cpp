#include "tables/table_writer.hpp"

#include <fmt/format.h>

#include <bit>

#include "text/number_text.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {

std::string key_of(const Spot& spot) {
  return fmt::format("{},{} {}", plain_text(spot.position.x), plain_text(spot.position.y),
                     word_for(facing_words, spot.facing).name);
}

std::string TableHead::mark_of(Note note) const {
  const Notes lower = Notes::from_bits(Notes{note}.bits() - 1);
  const Notes before =
      leading_notes.has(note) ? leading_notes & lower : leading_notes | (possible_notes & lower);
  const int earlier = std::popcount(before.bits());
  constexpr int letters = 26;
  return std::string(static_cast<std::size_t>(1 + earlier / letters),
                     static_cast<char>('a' + earlier % letters));
}

std::string TableHead::marks_of(Notes notes) const {
  std::string marks;
  if (!notes.any()) return marks;
  for (const Note note : notes.list()) marks += "[" + mark_of(note) + "]";
  return marks;
}

}  // namespace arkshift

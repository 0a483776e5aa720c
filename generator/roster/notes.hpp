#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "input/node.hpp"
#include "input/words.hpp"

namespace arkshift {

/// Something that a reader must know about a result: an unconfirmed fact, or a caveat.
enum class Note {
  // An operator's keys
  action,
  force,
  direction,
  timing,
  off_axis_penalty,
  pull_seconds,
  weak_pull_seconds,
  pull_offset,
  stop_radius,
  on_arrival,
  ease,
  bonus_tag,
  deploy,
  range,
  slot,
  // An enemy's keys
  weight,
  body,
  flying,
  tags,
  rank,
  hidden,
  // The simulation's own
  wall,
  // Caveats
  hovering,
  sometimes_hovering,
  sometimes_immune,
};

class Notes {
 public:
  constexpr Notes() = default;
  constexpr Notes(std::initializer_list<Note> notes) {
    for (const Note note : notes) bits_ |= 1U << static_cast<unsigned>(note);
  }
  static constexpr Notes from_to(Note first, Note last) {
    return from_bits((Notes{last}.bits_ << 1U) - Notes{first}.bits_);
  }
  static constexpr Notes from_bits(std::uint32_t bits) {
    Notes notes;
    notes.bits_ = bits;
    return notes;
  }

  constexpr bool any() const { return bits_ != 0; }
  constexpr bool has(Note note) const { return (*this & Notes{note}).any(); }
  constexpr Notes without(Notes other) const { return from_bits(bits_ & ~other.bits_); }
  constexpr std::uint32_t bits() const { return bits_; }
  std::vector<Note> list() const;

  constexpr Notes& operator|=(Notes other) { return *this = *this | other; }
  friend constexpr Notes operator|(Notes a, Notes b) { return from_bits(a.bits_ | b.bits_); }
  friend constexpr Notes operator&(Notes a, Notes b) { return from_bits(a.bits_ & b.bits_); }
  friend bool operator==(Notes, Notes) = default;

 private:
  std::uint32_t bits_ = 0;
};

inline constexpr Notes operator_notes = Notes::from_to(Note::action, Note::slot);
inline constexpr Notes enemy_notes = Notes::from_to(Note::weight, Note::hidden);
inline constexpr Notes assumption_notes = Notes::from_to(Note::action, Note::wall);
inline constexpr Notes caveat_notes = Notes::from_to(Note::hovering, Note::sometimes_immune);

const Word& word_for(Note note);
/// The words of a run of neighbouring notes, such as operator_notes.
Vocabulary words_for(Notes run);
/// The note in a plain sentence.
Phrase footnote_for(Note note);
/// The note that says a key's value is assumed, if the key has one.
Notes note_on_key(std::string_view key);

/// Names separated by ';', as in a roster's cell.
std::string text_of(Notes notes);
Notes read_notes(const Node& node, Vocabulary allowed);

}  // namespace arkshift

#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace arkshift {

/// Numbers the distinct texts of a column. Tables repeat themselves, so a cell shrinks to a byte
/// or two, and cells compare as numbers.
class TextPool {
 public:
  using Id = std::uint32_t;

  Id id_of(std::string_view text);
  std::string_view operator[](Id id) const;
  std::size_t size() const { return size_; }
  std::size_t bytes() const { return text_bytes_ + (size_ + slots_.size()) * sizeof(Id); }

 private:
  /// Many texts end to end. A string for each would take several times the room.
  struct Block {
    std::string texts;
    std::vector<std::uint32_t> ends;
  };

  Id& slot_for(std::string_view text);

  std::vector<Block> blocks_;
  std::vector<Id> slots_;  // open addressing; each holds an id plus one, or zero
  std::size_t text_bytes_ = 0;
  Id size_ = 0;
  Id last_ = 0;  // neighbouring rows mostly share a text
};

/// A column's cells, each in as few bytes as the largest id needs.
class IdColumn {
 public:
  void push_back(TextPool::Id id);
  TextPool::Id operator[](std::size_t row) const {
    TextPool::Id id = 0;
    for (std::size_t byte = 0; byte < planes_.size(); ++byte)
      id |= TextPool::Id{planes_[byte][row]} << (8 * byte);
    return id;
  }
  std::size_t bytes() const { return planes_.size() * std::bit_ceil(size_); }

 private:
  std::vector<std::vector<std::uint8_t>> planes_;  // one for each byte of the ids
  std::size_t size_ = 0;
};

}  // namespace arkshift

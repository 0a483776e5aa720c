#include "compare/text_pool.hpp"

#include <algorithm>

namespace arkshift {
namespace {

constexpr std::size_t texts_in_a_block = 4096;

}  // namespace

std::string_view TextPool::operator[](Id id) const {
  const Block& block = blocks_[id / texts_in_a_block];
  const std::size_t index = id % texts_in_a_block;
  const std::uint32_t start = index == 0 ? 0 : block.ends[index - 1];
  return {block.texts.data() + start, block.ends[index] - start};
}

TextPool::Id& TextPool::slot_for(std::string_view text) {
  for (std::size_t at = std::hash<std::string_view>()(text);; ++at) {
    Id& slot = slots_[at & (slots_.size() - 1)];
    if (slot == 0 || (*this)[slot - 1] == text) return slot;
  }
}

TextPool::Id TextPool::id_of(std::string_view text) {
  if (size_ > 0 && (*this)[last_] == text) return last_;
  if (std::size_t{size_} * 3 >= slots_.size() * 2) {
    slots_.assign(std::max<std::size_t>(8, slots_.size() * 2), 0);
    for (Id id = 0; id < size_; ++id) slot_for((*this)[id]) = id + 1;
  }
  Id& slot = slot_for(text);
  if (slot == 0) {
    if (size_ % texts_in_a_block == 0) {
      if (size_ > 0) blocks_.back().texts.shrink_to_fit();
      blocks_.emplace_back();
    }
    Block& block = blocks_.back();
    block.texts += text;
    text_bytes_ += text.size();
    block.ends.push_back(static_cast<std::uint32_t>(block.texts.size()));
    slot = ++size_;
  }
  return last_ = slot - 1;
}

void IdColumn::push_back(TextPool::Id id) {
  while (std::uint64_t{id} >> (8 * planes_.size()) != 0) planes_.emplace_back(size_);
  for (std::vector<std::uint8_t>& plane : planes_) {
    plane.push_back(static_cast<std::uint8_t>(id));
    id >>= 8U;
  }
  ++size_;
}

}  // namespace arkshift

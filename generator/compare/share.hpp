#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace arkshift {

/// A part of a table that can be compared alone: rows that could be matched are in the same share.
struct Share {
  /// A row's cell under `heading`, or under `if_empty` if that is empty.
  struct Mark {
    std::string heading;
    std::string if_empty;
  };

  std::vector<Mark> marks;  // whose hash places a row
  std::uint64_t index = 0;
  std::uint64_t count = 1;
};

inline std::uint64_t hashed_with(std::uint64_t hash, std::uint64_t value) {
  hash = (hash + value + 1) * 0x9E3779B97F4A7C15U;  // 2^64 over the golden ratio
  return hash ^ (hash >> 29U);
}

}  // namespace arkshift

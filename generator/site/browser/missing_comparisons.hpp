#pragma once

#include <algorithm>
#include <compare>
#include <optional>
#include <vector>

// libc++ 16 lacks these two of C++20, on which the core's defaulted comparisons rest.
namespace arkshift {

template <class Item>
std::strong_ordering operator<=>(const std::vector<Item>& a, const std::vector<Item>& b) {
  const auto [in_a, in_b] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
  return in_a == a.end() || in_b == b.end() ? a.size() <=> b.size() : *in_a <=> *in_b;
}

template <class Item>
std::compare_three_way_result_t<Item> operator<=>(const std::optional<Item>& a,
                                                  const std::optional<Item>& b) {
  return a && b ? *a <=> *b : a.has_value() <=> b.has_value();
}

}  // namespace arkshift

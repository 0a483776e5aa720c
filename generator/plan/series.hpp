#pragma once

#include <cstdint>
#include <vector>

#include "input/scalars.hpp"
#include "input/schema.hpp"

namespace arkshift {

/// A number, a list of numbers, or `{from, to, step}`. A range is never laid out in memory.
class Series {
 public:
  enum class Numbers { whole, any };

  /// The single value 0.
  Series() = default;
  Series(const Node& node, Numbers numbers, Bounds bounds, Diagnostics& diagnostics);

  std::uint64_t size() const { return size_; }
  double operator[](std::uint64_t index) const {
    return listed_.empty() ? (first_ + static_cast<double>(index) * step_) / scale_
                           : listed_[index];
  }

  static Schema schema(Numbers numbers);

 private:
  void set_range(double from, double to, double step, const Node& node);

  std::vector<double> listed_;
  std::uint64_t size_ = 1;
  // In units of 1 / scale_, where they are whole, so that 0.1 steps do not drift.
  double first_ = 0;
  double step_ = 1;
  double scale_ = 1;
};

}  // namespace arkshift

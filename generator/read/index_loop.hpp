#pragma once

#include <cstddef>
#include <functional>

namespace arkshift {

/// Calls a job with each index below a count, perhaps on several threads at once.
using IndexLoop =
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)>;

inline void one_by_one(std::size_t count, const std::function<void(std::size_t)>& job) {
  for (std::size_t index = 0; index < count; ++index) job(index);
}

}  // namespace arkshift

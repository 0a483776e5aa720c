#pragma once

#include <cstdint>
#include <functional>
#include <memory>

namespace arkshift {

/// The threads of a run. This is the only place that knows TBB.
class Workers {
 public:
  static constexpr std::size_t most_threads = 256;

  /// `checkpoint` is called in order, with the cases done since its last call. It may throw.
  explicit Workers(std::size_t threads, std::function<void(std::uint64_t)> checkpoint = {});
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  static std::size_t available_threads();

  std::size_t threads() const { return threads_; }

  /// How many chunks of about one size must be under way at once to keep the threads busy.
  std::size_t slots() const { return 2 * threads_ + 2; }

  struct Stages {
    std::size_t slots;                            // the caller owns a buffer for each
    std::function<bool(std::size_t slot)> fetch;  // in order; false at the end
    std::function<void(std::size_t slot, std::size_t thread)> work;  // in parallel
    std::function<std::uint64_t(std::size_t slot)> drain;            // in order; returns cases done
  };

  /// Streams chunks through the stages. Of several failures, the earliest chunk's is thrown.
  void pipeline(const Stages& stages);

  /// An IndexLoop.
  void for_each_index(std::size_t count, const std::function<void(std::size_t)>& job);

  /// Runs two jobs side by side if a thread is free. Only the first may throw.
  static void overlap(const std::function<void()>& first, const std::function<void()>& second);

 private:
  struct Pool;

  std::size_t threads_;
  std::function<void(std::uint64_t)> checkpoint_;
  std::unique_ptr<Pool> pool_;
};

}  // namespace arkshift

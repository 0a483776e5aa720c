#include "sweep/workers.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_invoke.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <vector>

#include "platform/process.hpp"

namespace arkshift {
namespace {

/// TBB would report any one failure of several, so they travel as values.
template <class Step>
std::exception_ptr failure_of(Step&& step) {
  try {
    step();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

/// If TBB cannot start a thread it throws with a job half handed over, for which anyone who
/// unwinds would wait for ever. So the run ends there, by end_cleanly_on_terminate().
template <class Step>
void hand_over(Step&& step) {
  try {
    step();
  } catch (...) {
    std::terminate();
  }
}

thread_local bool is_in_pipeline = false;

/// Each thread reserves 64 MiB for its heap, used or not. Under a cap they get a quarter in all.
std::size_t threads_that_fit() {
  constexpr std::size_t cap_per_thread = std::size_t{256} << 20U;
  const std::optional<std::size_t> cap = memory_cap();
  return cap ? std::clamp<std::size_t>(*cap / cap_per_thread, 1, Workers::most_threads)
             : Workers::most_threads;
}

}  // namespace

// More threads than cores needs both of these.
struct Workers::Pool {
  explicit Pool(std::size_t threads)
      : control(tbb::global_control::max_allowed_parallelism, threads),
        arena(static_cast<int>(threads)) {}

  tbb::global_control control;
  tbb::task_arena arena;
};

Workers::Workers(std::size_t threads, std::function<void(std::uint64_t)> checkpoint)
    : threads_(std::clamp<std::size_t>(threads, 1, threads_that_fit())),
      checkpoint_(std::move(checkpoint)),
      pool_(std::make_unique<Pool>(threads_)) {}

Workers::~Workers() = default;

std::size_t Workers::available_threads() {
  return static_cast<std::size_t>(tbb::info::default_concurrency());
}

// The calling thread drains every chunk. tbb::parallel_pipeline passes that job from core to core,
// which slows a writer that cannot keep up, such as a workbook's.
void Workers::pipeline(const Stages& stages) {
  std::vector<tbb::task_group> jobs(stages.slots);
  std::vector<std::exception_ptr> failures(stages.slots);
  std::exception_ptr first_failure;
  std::atomic<bool> failed = false;
  std::size_t fetched = 0;
  bool has_more = true;

  const auto fetch = [&] {
    const std::size_t slot = fetched % stages.slots;
    failures[slot] = failure_of([&] { has_more = stages.fetch(slot); });
    if (!has_more) return;
    ++fetched;
    hand_over([&] {
      jobs[slot].run([&, slot] {
        const auto thread = static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
        if (!failures[slot] && !failed)
          failures[slot] = failure_of([&] { stages.work(slot, thread); });
      });
    });
  };
  const auto drain = [&](std::size_t slot) {
    jobs[slot].wait();
    if (failed) return;
    is_in_pipeline = true;
    first_failure = failures[slot] ? failures[slot] : failure_of([&] {
      const std::uint64_t done = stages.drain(slot);
      if (checkpoint_) checkpoint_(done);
    });
    is_in_pipeline = false;
    failed = first_failure != nullptr;
  };
  pool_->arena.execute([&] {
    for (std::size_t drained = 0;; ++drained) {
      while (has_more && !failed && fetched < drained + stages.slots) fetch();
      if (drained == fetched) break;
      drain(drained % stages.slots);
    }
  });
  if (first_failure) std::rethrow_exception(first_failure);
}

void Workers::for_each_index(std::size_t count, const std::function<void(std::size_t)>& job) {
  if (count == 0) return;
  pool_->arena.execute([&] { tbb::parallel_for(std::size_t{0}, count, job); });
}

void Workers::overlap(const std::function<void()>& first, const std::function<void()>& second) {
  if (!is_in_pipeline) {
    first();
    second();
    return;
  }
  std::exception_ptr failure;
  // Isolated, so that the waiting thread does not take up another chunk meanwhile.
  tbb::this_task_arena::isolate([&] {
    hand_over([&] { tbb::parallel_invoke([&] { failure = failure_of(first); }, second); });
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace arkshift

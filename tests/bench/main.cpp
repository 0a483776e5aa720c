#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>

#include "bench/report.hpp"

namespace arkshift::bench {

std::vector<Timing> side_by_side(const std::vector<Workload>& workloads, int rounds,
                                 const std::function<void()>& between) {
  std::vector<Timing> timings(workloads.size());
  std::vector<std::vector<double>> samples(workloads.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < workloads.size(); ++i) {
      if (between) between();
      const auto start = std::chrono::steady_clock::now();
      const std::string hash = workloads[i]();
      samples[i].push_back(
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
      require(round == 0 || hash == timings[i].hash, "every run gives the same result");
      timings[i].hash = hash;
    }
  }
  for (std::size_t i = 0; i < workloads.size(); ++i) {
    std::sort(samples[i].begin(), samples[i].end());
    timings[i].seconds = samples[i][samples[i].size() / 2];
  }
  return timings;
}

void print_timing(const std::string& what, const Timing& timing, const std::string& detail) {
  fmt::print("  {:<44} {:>8.3f} s  {:<12.12}  {}\n", what, timing.seconds, timing.hash, detail);
}

void print_target(const std::string& what, double value, bool is_upper_bound, double target) {
  fmt::print("  => {}: {:.2f} (target: at {} {}) {}\n", what, value,
             is_upper_bound ? "most" : "least", target,
             (is_upper_bound ? value <= target : value >= target) ? "met" : "MISSED");
  static_cast<void>(std::fflush(stdout));
}

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error("it should hold that " + what);
}

}  // namespace arkshift::bench

int main(int argc, char** argv) {
  const std::string part = argc > 1 ? argv[1] : "";
  try {
    // The program goes first: a process started later would inherit this one's peak memory.
    if (part != "physics") arkshift::bench::program_against_the_disk();
    if (part != "program") arkshift::bench::physics_against_box2d();
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "benchmark failed: {}\n", error.what());
    return 1;
  }
}

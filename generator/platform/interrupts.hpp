#pragma once

#include <functional>

namespace arkshift {

/// From here on Ctrl-C asks the run to stop. If it has not within a moment, it is ended with
/// status 2 once every Cleanup has run, so no loop needs to listen for it. A run whose library
/// fails on a thread of its own ends the same way.
void catch_interrupts();

bool is_interrupted();
void stop_if_interrupted();

/// The point of no return: files are about to change, so the run is left to finish.
void finish_despite_interrupts();

/// Runs a step when it goes out of scope, or on another thread if Ctrl-C ends the run before that.
class Cleanup {
 public:
  explicit Cleanup(std::function<void()> step);
  ~Cleanup();
  Cleanup(const Cleanup&) = delete;
  Cleanup& operator=(const Cleanup&) = delete;

 private:
  std::function<void()> step_;
};

}  // namespace arkshift

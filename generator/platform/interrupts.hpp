#pragma once

#include <functional>

namespace arkshift {

/// From here on Ctrl-C asks the run to stop. If it has not within a moment, it is ended with
/// status 2 once every Cleanup has run, so no loop needs to listen for it.
void catch_interrupts();

/// A thread of TBB's that cannot start the next one throws where nothing of ours can catch it. From
/// here on that is an error like any other: every Cleanup runs, and the status is 2.
void end_cleanly_on_terminate();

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

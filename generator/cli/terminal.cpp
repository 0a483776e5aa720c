#include "cli/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/console.hpp"
#include "publish/outputs.hpp"
#include "text/words.hpp"

namespace arkshift {

using namespace std::chrono_literals;

void print_result(std::string_view text) { Outputs::to_stdout().add("", text); }

void tell(std::string_view line) { write_to_stderr(std::string(line) + "\n"); }

void tell_warnings(Diagnostics& diagnostics) {
  for (const std::string& warning : diagnostics.take_warnings()) tell(warning);
}

std::function<void()> patience_for(const std::filesystem::path& folder) {
  return [folder, has_told = false]() mutable {
    if (!std::exchange(has_told, true)) tell(message("runs.waiting"_phrase, folder.string()));
    stop_if_interrupted();
  };
}

ProgressBar::ProgressBar(std::uint64_t total)
    : total_(std::max<std::uint64_t>(total, 1)),
      is_on_terminal_(is_terminal(Stream::error)),
      next_drawing_(Clock::now() + 300ms) {}

ProgressBar::~ProgressBar() {
  if (is_drawn_) write_to_stderr("\r\033[K");
}

void ProgressBar::advance(std::uint64_t done) {
  constexpr std::uint64_t width = 30;
  done_ = std::min(done_ + done, total_);
  if (!is_on_terminal_ || Clock::now() < next_drawing_) return;
  next_drawing_ = Clock::now() + 100ms;
  is_drawn_ = true;
  write_to_stderr(fmt::format(
      "\r[{:<{}}] {}", std::string(done_ * width / total_, '#'), width,
      message("runs.progress"_phrase, done_ * 100 / total_, counted(total_, "runs.cases"_phrase))));
}

}  // namespace arkshift

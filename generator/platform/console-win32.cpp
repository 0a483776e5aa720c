#include "platform/console.hpp"
#include "platform/win32.hpp"

namespace arkshift {

// A console counts only if it takes the escape codes of a progress bar, which it does when asked.
bool is_terminal(Stream stream) {
  HANDLE handle = GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0 &&
         SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void write_to_stderr(std::string_view text) {
  write_to_handle(GetStdHandle(STD_ERROR_HANDLE), text);
}

}  // namespace arkshift

#include <algorithm>

#include "platform/win32.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

/// Old consoles refuse long writes.
bool write_to_console(HANDLE console, std::string_view text) {
  constexpr int most_bytes = 8192;
  std::wstring wide(most_bytes, L'\0');
  while (!text.empty()) {
    const std::size_t bytes = std::max<std::size_t>(cut_to(text, most_bytes).size(), 1);
    const int size = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(bytes),
                                         wide.data(), most_bytes);
    DWORD written = 0;
    if (WriteConsoleW(console, wide.data(), static_cast<DWORD>(size), &written, nullptr) == 0)
      return false;
    text.remove_prefix(bytes);
  }
  return true;
}

DWORD size_for_one_call(std::size_t size) {
  return static_cast<DWORD>(std::min<std::size_t>(size, 1U << 30U));
}

}  // namespace

bool write_to_handle(HANDLE handle, std::string_view bytes) {
  if (GetFileType(handle) == FILE_TYPE_CHAR && is_console(handle))
    return write_to_console(handle, bytes);
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    if (WriteFile(handle, bytes.data(), size_for_one_call(bytes.size()), &written, nullptr) == 0)
      return false;
  }
  return true;
}

Descriptor::~Descriptor() {
  if (is_open()) CloseHandle(handle_of(*this));
}

Descriptor Descriptor::open_file(const std::filesystem::path& path) {
  return open_handle(path, GENERIC_READ);
}

Descriptor Descriptor::open_folder(const std::filesystem::path& path) {
  return open_handle(path, FILE_READ_ATTRIBUTES, share_all, OPEN_EXISTING,
                     FILE_FLAG_BACKUP_SEMANTICS);
}

Descriptor Descriptor::create_file(const std::filesystem::path& path) {
  return open_handle(path, GENERIC_WRITE, share_all, CREATE_NEW);
}

Descriptor Descriptor::standard_output() {
  HANDLE copy = nullptr;
  DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_OUTPUT_HANDLE), GetCurrentProcess(), &copy,
                  0, FALSE, DUPLICATE_SAME_ACCESS);
  return descriptor_of(copy);
}

std::optional<std::size_t> Descriptor::read(std::span<char> block) const {
  DWORD count = 0;
  if (ReadFile(handle_of(*this), block.data(), size_for_one_call(block.size()), &count, nullptr) !=
      0)
    return count;
  if (GetLastError() == ERROR_BROKEN_PIPE) return 0;  // which is how a pipe ends
  return std::nullopt;
}

bool Descriptor::write(std::string_view bytes) const {
  return write_to_handle(handle_of(*this), bytes);
}

bool Descriptor::sync() const { return is_open() && FlushFileBuffers(handle_of(*this)) != 0; }

void Descriptor::start_sync(std::uint64_t /*offset*/, std::uint64_t /*size*/) const {}

std::error_code last_failure() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace arkshift

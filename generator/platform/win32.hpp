#pragma once

#include <windows.h>

#include <filesystem>

#include "platform/descriptor.hpp"

// For the -win32 files alone.
namespace arkshift {

inline HANDLE handle_of(const Descriptor& file) { return reinterpret_cast<HANDLE>(file.number()); }

inline Descriptor descriptor_of(HANDLE handle) {
  return handle != nullptr ? Descriptor(reinterpret_cast<std::intptr_t>(handle)) : Descriptor();
}

/// Others may still write, rename or delete the file, as on other systems.
inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

inline Descriptor open_handle(const std::filesystem::path& path, DWORD access,
                              DWORD sharing = share_all, DWORD creation = OPEN_EXISTING,
                              DWORD flags = FILE_ATTRIBUTE_NORMAL) {
  return descriptor_of(
      CreateFileW(path.c_str(), access, sharing, nullptr, creation, flags, nullptr));
}

inline bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

/// A console takes UTF-16, whatever its code page. Files and pipes get the bytes.
bool write_to_handle(HANDLE handle, std::string_view bytes);

}  // namespace arkshift

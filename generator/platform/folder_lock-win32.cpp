#include <fmt/format.h>

#include "platform/folder_lock.hpp"
#include "platform/win32.hpp"

namespace arkshift {

// Windows cannot lock a folder. The lock is an event named after it, which lasts as long as its
// maker holds it. So readers take turns too.
Descriptor lock_folder(const std::filesystem::path& folder, Access /*access*/,
                       const std::function<void()>& while_waiting) {
  for (;; Sleep(20)) {
    BY_HANDLE_FILE_INFORMATION identity{};
    if (const Descriptor opened = Descriptor::open_folder(folder);
        !opened.is_open() || GetFileInformationByHandle(handle_of(opened), &identity) == 0) {
      if (GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND)
        return {};
      throw system_failure("open the folder", folder);
    }
    const std::string name = fmt::format("Global\\arkshift-{}-{}-{}", identity.dwVolumeSerialNumber,
                                         identity.nFileIndexHigh, identity.nFileIndexLow);
    SetLastError(ERROR_SUCCESS);
    if (Descriptor lock = descriptor_of(CreateEventA(nullptr, TRUE, FALSE, name.c_str()));
        lock.is_open() && GetLastError() != ERROR_ALREADY_EXISTS)
      return lock;
    while_waiting();
  }
}

}  // namespace arkshift

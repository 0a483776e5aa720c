#include "platform/folder_lock.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <chrono>
#include <thread>

namespace arkshift {

Descriptor lock_folder(const std::filesystem::path& folder, Access access,
                       const std::function<void()>& while_waiting) {
  for (;;) {
    Descriptor lock = Descriptor::open_folder(folder);
    if (!lock.is_open()) {
      if (errno == ENOENT) return lock;
      throw system_failure("open the folder", folder);
    }
    const auto number = static_cast<int>(lock.number());
    const int mode = access == Access::write ? LOCK_EX : LOCK_SH;
    // Any other failure means that this file system has no locks, which is no reason to refuse.
    while (flock(number, mode | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      while_waiting();
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    // The run before us may have made the folder, failed, and removed it again.
    struct stat locked {};
    struct stat named {};
    if (fstat(number, &locked) != 0) throw system_failure("open the folder", folder);
    if (stat(folder.c_str(), &named) == 0 && named.st_ino == locked.st_ino) return lock;
  }
}

}  // namespace arkshift

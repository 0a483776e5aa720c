#include "platform/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace arkshift {

Descriptor::~Descriptor() {
  if (is_open()) ::close(static_cast<int>(number_));
}

Descriptor Descriptor::open_file(const std::filesystem::path& path) {
  return Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

Descriptor Descriptor::open_folder(const std::filesystem::path& path) {
  return Descriptor(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

Descriptor Descriptor::create_file(const std::filesystem::path& path) {
  return Descriptor(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
}

Descriptor Descriptor::standard_output() { return Descriptor(::dup(STDOUT_FILENO)); }

std::optional<std::size_t> Descriptor::read(std::span<char> block) const {
  for (;;) {
    const ssize_t count = ::read(static_cast<int>(number_), block.data(), block.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) return std::nullopt;
  }
}

bool Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(static_cast<int>(number_), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

bool Descriptor::sync() const {
  return is_open() &&
         (::fsync(static_cast<int>(number_)) == 0 || errno == EINVAL);  // some file systems cannot
}

void Descriptor::start_sync([[maybe_unused]] std::uint64_t offset,
                            [[maybe_unused]] std::uint64_t size) const {
#ifdef __linux__
  sync_file_range(static_cast<int>(number_), static_cast<off_t>(offset), static_cast<off_t>(size),
                  SYNC_FILE_RANGE_WRITE);
#endif
}

std::error_code last_failure() { return {errno, std::generic_category()}; }

}  // namespace arkshift

#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "text/diagnostics.hpp"

namespace arkshift {

/// An open file or folder, which closes itself. After any failure, last_failure() has the cause.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(std::intptr_t number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  static Descriptor open_file(const std::filesystem::path& path);
  static Descriptor open_folder(const std::filesystem::path& path);
  /// Fails if the name is taken.
  static Descriptor create_file(const std::filesystem::path& path);
  static Descriptor standard_output();

  /// The system's own: a file descriptor, or a Windows handle.
  std::intptr_t number() const { return number_; }
  bool is_open() const { return number_ != -1; }

  /// How many bytes it read: 0 at the end, and nothing on failure.
  std::optional<std::size_t> read(std::span<char> block) const;

  /// These return false on failure.
  bool write(std::string_view bytes) const;
  bool sync() const;

  /// Starts the disk on these bytes now, so that little is left for sync() to wait for.
  void start_sync(std::uint64_t offset, std::uint64_t size) const;

 private:
  std::intptr_t number_ = -1;
};

/// Why this thread's last call to the system failed, be it ours or a library's.
std::error_code last_failure();

/// "cannot write x: No space left on device".
Error system_failure(std::string_view action, const std::filesystem::path& path,
                     std::error_code cause = last_failure());

}  // namespace arkshift

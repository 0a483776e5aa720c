#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

// What the system's cryptographic library gives us: OpenSSL's, or Windows' own.
namespace arkshift {

class Sha256 {
 public:
  Sha256();

  void add(std::string_view bytes) noexcept;
  /// Ends the hash.
  std::string hex();

  static std::string of_bytes(std::string_view bytes);
  static std::string of_file(const std::filesystem::path& path);

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
  bool is_sound_;
};

using Hashes = std::map<std::string, std::string>;  // SHA-256 by file name

std::string base64(std::string_view bytes);

}  // namespace arkshift

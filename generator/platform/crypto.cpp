#include "platform/crypto.hpp"

#include "platform/disk.hpp"

namespace arkshift {

std::string Sha256::of_bytes(std::string_view bytes) {
  Sha256 hash;
  hash.add(bytes);
  return hash.hex();
}

std::string Sha256::of_file(const std::filesystem::path& path) {
  Sha256 hash;
  read_blocks(path, [&](std::string_view block) { hash.add(block); });
  return hash.hex();
}

}  // namespace arkshift

#include "platform/crypto.hpp"
#include "platform/win32.hpp"

// These need windows.h first.
#include <bcrypt.h>
#include <fmt/ranges.h>
#include <wincrypt.h>

#include <array>

namespace arkshift {
namespace {

BCRYPT_HASH_HANDLE new_hash() {
  static const BCRYPT_ALG_HANDLE algorithm = [] {
    BCRYPT_ALG_HANDLE opened = nullptr;
    BCryptOpenAlgorithmProvider(&opened, BCRYPT_SHA256_ALGORITHM, nullptr, 0);
    return opened;
  }();
  BCRYPT_HASH_HANDLE hash = nullptr;
  BCryptCreateHash(algorithm, &hash, nullptr, 0, nullptr, 0, 0);
  return hash;
}

UCHAR* as_bytes(std::string_view bytes) {
  return reinterpret_cast<UCHAR*>(const_cast<char*>(bytes.data()));
}

}  // namespace

Sha256::Sha256()
    : context_(new_hash(), [](void* hash) { BCryptDestroyHash(hash); }),
      is_sound_(context_ != nullptr) {}

void Sha256::add(std::string_view bytes) noexcept {
  if (bytes.empty()) return;
  is_sound_ = is_sound_ && BCryptHashData(context_.get(), as_bytes(bytes),
                                          static_cast<ULONG>(bytes.size()), 0) == 0;
}

std::string Sha256::hex() {
  std::array<UCHAR, 32> digest{};
  if (!is_sound_ || BCryptFinishHash(context_.get(), digest.data(), digest.size(), 0) != 0)
    throw Error("Windows could not compute a SHA-256");
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string base64(std::string_view bytes) {
  std::string digits((bytes.size() + 2) / 3 * 4, '\0');
  auto room = static_cast<DWORD>(digits.size() + 1);
  CryptBinaryToStringA(as_bytes(bytes), static_cast<DWORD>(bytes.size()),
                       CRYPT_STRING_BASE64 | CRYPT_STRING_NOCRLF, digits.data(), &room);
  return digits;
}

}  // namespace arkshift

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <array>

#include "platform/crypto.hpp"
#include "text/diagnostics.hpp"

namespace arkshift {
namespace {

EVP_MD_CTX* as_context(void* context) { return static_cast<EVP_MD_CTX*>(context); }

}  // namespace

Sha256::Sha256()
    : context_(EVP_MD_CTX_new(), [](void* context) { EVP_MD_CTX_free(as_context(context)); }),
      is_sound_(context_ &&
                EVP_DigestInit_ex(as_context(context_.get()), EVP_sha256(), nullptr) == 1) {}

void Sha256::add(std::string_view bytes) noexcept {
  is_sound_ =
      is_sound_ && EVP_DigestUpdate(as_context(context_.get()), bytes.data(), bytes.size()) == 1;
}

std::string Sha256::hex() {
  std::array<unsigned char, 32> digest{};
  if (!is_sound_ || EVP_DigestFinal_ex(as_context(context_.get()), digest.data(), nullptr) != 1)
    throw Error("OpenSSL could not compute a SHA-256");
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string base64(std::string_view bytes) {
  std::string digits((bytes.size() + 2) / 3 * 4, '\0');
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(digits.data()),
                  reinterpret_cast<const unsigned char*>(bytes.data()),
                  static_cast<int>(bytes.size()));
  return digits;
}

}  // namespace arkshift

#include "platform/charsets.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace arkshift {

std::optional<Converted> convert_to_utf8(std::string bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> owner(converter, iconv_close);
  std::string text;
  const auto convert = [&](char** in, std::size_t* in_left) {
    std::array<char, 65536> block{};
    for (bool is_full = true; is_full;) {
      char* out = block.data();
      std::size_t out_left = block.size();
      is_full = iconv(converter, in, in_left, &out, &out_left) == SIZE_MAX && errno == E2BIG;
      text.append(block.data(), out);
    }
  };
  char* in = bytes.data();
  std::size_t in_left = bytes.size();
  convert(&in, &in_left);
  convert(nullptr, nullptr);  // some encodings hold a letter back, in case an accent follows
  return Converted{std::move(text), in_left == 0};
}

}  // namespace arkshift

#include <cstddef>
#include <cstdint>
#include <new>

#include "targets.hpp"

namespace {

// The CSV library takes a 48 MiB buffer for every file. Under AddressSanitizer, mapping it anew
// would be nearly all that the fuzzer does, so that one allocation is kept and lent out.
constexpr std::size_t line_buffer_size = std::size_t{3} << 24U;
void* const line_buffer = ::operator new(line_buffer_size);
bool is_lent = false;

}  // namespace

void* operator new[](std::size_t size) {
  if (size != line_buffer_size || is_lent) return ::operator new(size);
  is_lent = true;
  return line_buffer;
}

void* operator new[](std::size_t size, const std::nothrow_t& tag) noexcept {
  return ::operator new(size, tag);
}

void operator delete[](void* block) noexcept {
  if (block == line_buffer) {
    is_lent = false;
  } else {
    ::operator delete(block);
  }
}

void operator delete[](void* block, std::size_t /*size*/) noexcept { operator delete[](block); }

// libFuzzer calls this by name. The build makes one program for each FUZZ_TARGET.
extern "C" int LLVMFuzzerTestOneInput(  // NOLINT(readability-identifier-naming)
    const std::uint8_t* data, std::size_t size) {
  arkshift::fuzz::FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}

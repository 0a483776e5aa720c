#include <cstddef>
#include <cstdint>

#include "targets.hpp"

// libFuzzer calls this by name. The build makes one program for each FUZZ_TARGET.
extern "C" int LLVMFuzzerTestOneInput(  // NOLINT(readability-identifier-naming)
    const std::uint8_t* data, std::size_t size) {
  arkshift::fuzz::FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}

#include "platform/descriptor.hpp"

#include <fmt/format.h>

namespace arkshift {

Error system_failure(std::string_view action, const std::filesystem::path& path,
                     std::error_code cause) {
  return Error(fmt::format("cannot {} {}: {}", action, path.string(), cause.message()));
}

}  // namespace arkshift

#pragma once

#include <string>
#include <string_view>

namespace arkshift {

/// `text` as a JSON string, with its quotes. A byte that is not UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);

}  // namespace arkshift

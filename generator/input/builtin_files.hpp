#pragma once

#include <span>
#include <string_view>

namespace arkshift {

struct BuiltinFile {
  std::string_view path;
  std::string_view bytes;
};

// The build writes these two, from config/ and from the site's style sheet and script.
std::span<const BuiltinFile> builtin_config_files();
std::span<const BuiltinFile> builtin_site_files();

}  // namespace arkshift

#pragma once

#include <optional>
#include <string>
#include <string_view>

// What a file or a wiki page may be called.
namespace arkshift {

inline constexpr std::string_view template_namespace = "Template:";

/// CON, nul.txt and the like, which Windows cannot make.
bool is_device_name(std::string_view name);

/// `text` with what some file system would refuse mended.
std::string as_file_stem(std::string_view text);

/// Why MediaWiki would refuse a title, as the end of a sentence about it.
std::optional<std::string> wiki_title_fault(std::string_view title);

/// `text` with what MediaWiki would refuse in a title mended.
std::string as_wiki_title(std::string_view text);

/// `pattern` with `value` for each `blank`. A colon by which the value would choose a namespace, or
/// another wiki, becomes '-'.
std::string title_with(std::string_view pattern, std::string_view blank, std::string_view value);

/// With each run of spaces and underscores as one space, which is how MediaWiki reads a title.
std::string with_title_spaces(std::string_view title);

/// The same, and with a capital at its start and after its namespace.
std::string as_wiki_shows(std::string_view title);

}  // namespace arkshift

#pragma once

#include "parse/node.hpp"

// Slips of the keyboard that yaml-cpp would misread, or blame on another line.
namespace arkshift {

/// yaml-cpp queues every open bracket before it reports any, so thousands are refused beforehand.
void refuse_endless_brackets(const SourcePtr& source);

/// For whatever starts at `place`: reports a tab or a wide space that indents it.
void check_indentation(const Place& place, bool allows_tabs, Diagnostics& diagnostics);

/// For text without quotes: reports a key that a wrong colon has made part of it.
void check_plain_text(const Node& text, bool is_key, Diagnostics& diagnostics);

/// Throws if a value in quotes runs on into lines that are not indented below its key.
void check_quoted_value(const Place& key, const Place& value);

/// The error for a fault that the parser met at `fault`, having understood all up to `last_sound`.
Error explain_yaml_fault(std::size_t last_sound, const Place& fault, const std::string& cause);

}  // namespace arkshift

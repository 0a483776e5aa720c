#include <regex>

#include "platform/glob.hpp"
#include "text/text.hpp"

namespace arkshift {

// Windows' own matcher knows no brackets.
bool matches_glob(const std::string& pattern, const std::string& text) {
  std::string expression;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const char c = pattern[at];
    if (const std::size_t end = pattern.find(']', at + 2); c == '[' && end != pattern.npos) {
      std::string set = pattern.substr(at, end - at + 1);
      if (set[1] == '!') set[1] = '^';
      expression += set;
      at = end;
    } else if (c == '*' || c == '?') {
      expression += c == '*' ? ".*" : ".";
    } else {
      if (contains("^$\\.+()[]{}|", {&c, 1})) expression += '\\';
      expression += c;
    }
  }
  try {
    return std::regex_match(text, std::regex(expression));
  } catch (const std::regex_error&) {
    return false;  // such as [9-1]
  }
}

}  // namespace arkshift

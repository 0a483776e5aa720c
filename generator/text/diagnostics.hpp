#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace arkshift {

struct Phrase;

/// A decoded input: UTF-8 with LF line ends.
struct Source {
  std::string name;
  std::string text;
  bool was_marked = false;  // had a byte order mark, or was not UTF-8
};
using SourcePtr = std::shared_ptr<const Source>;

/// A byte of a source, or nowhere.
struct Place {
  SourcePtr source;
  std::size_t offset = 0;

  /// "file:line:column", with columns counted in characters.
  std::string where() const;
};

/// Anything that ends a run with status 2. what() is the whole message, ready to print.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string_view text) : Error(Place{}, text) {}
  Error(const Place& place, std::string_view text);

 private:
  friend class Diagnostics;
  struct Verbatim {};
  Error(Verbatim /*tag*/, const std::string& text) : std::runtime_error(text) {}
};

/// Collects faults, so that one run reports several.
class Diagnostics {
 public:
  void error(const Place& place, std::string_view text) { add(Error(place, text)); }
  void warn(const Place& place, std::string_view text);
  void warn(std::string_view text) { warn(Place{}, text); }
  /// For a choice that was made on the user's behalf. It is told with the warnings.
  void note(std::string_view text);

  /// Runs `step` and records its Error. Returns whether it ran clean.
  template <class Step>
  bool attempt(Step&& step) {
    const std::size_t before = faults_;
    try {
      step();
    } catch (const Error& error) {
      if (gave_up_) throw;
      add(error);
    }
    return faults_ == before;
  }

  bool has_errors() const { return faults_ > 0; }

  /// Throws every error so far as one.
  void stop_if_failed();

  /// The warnings since the last call.
  std::vector<std::string> take_warnings();

 private:
  void remark(const Place& place, Phrase severity, std::string_view text);
  void add(const Error& error);

  std::vector<std::string> errors_;
  std::vector<std::string> warnings_;
  std::size_t faults_ = 0;  // with repeats
  bool gave_up_ = false;
};

}  // namespace arkshift

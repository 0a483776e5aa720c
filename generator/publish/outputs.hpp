#pragma once

#include <map>
#include <optional>

#include "platform/crypto.hpp"
#include "platform/descriptor.hpp"

namespace arkshift {

class Outputs;

/// A file being written, and hashed on the way.
class OutputFile {
 public:
  void write(std::string_view bytes);
  /// Flushes it to the disk and records it. A file that is not closed does not count.
  void close();

 private:
  friend class Outputs;
  OutputFile(Outputs& outputs, std::string name, Descriptor descriptor);

  void pass_on(std::string_view bytes);

  Outputs* outputs_;
  std::string name_;
  Descriptor descriptor_;
  std::optional<Sha256> hash_;
  std::string pending_;
  std::uint64_t size_ = 0;
  std::uint64_t size_sent_to_disk_ = 0;
};

/// The files that a run makes, in a scratch folder or on standard output.
class Outputs {
 public:
  /// `shown_as` is the folder that messages name. If it is empty the files are only passing, so
  /// they are not flushed to the disk.
  Outputs(std::filesystem::path folder, std::filesystem::path shown_as);
  static Outputs to_stdout() { return {{}, {}}; }

  bool is_stdout() const { return folder_.empty(); }
  const std::filesystem::path& folder() const { return folder_; }

  /// The name may start with folders, as in "NAME/VALUE.md".
  OutputFile create(const std::string& name);
  void add(const std::string& name, std::string_view bytes);

  /// Records a file that a library wrote into the folder.
  void adopt(const std::string& name);

  /// The SHA-256 of each finished file, by name.
  const Hashes& hashes() const { return hashes_; }

  Error write_failure(const std::string& name) const;

 private:
  friend class OutputFile;

  bool is_lasting() const { return !shown_as_.empty(); }

  std::filesystem::path folder_;
  std::filesystem::path shown_as_;
  Hashes hashes_;
};

}  // namespace arkshift

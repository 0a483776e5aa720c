#include "publish/outputs.hpp"

#include "parse/files.hpp"
#include "platform/disk.hpp"
#include "sweep/workers.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

constexpr std::size_t worth_a_call = 65536;  // bytes
constexpr std::uint64_t writeback_step = 8 * mebibyte;

}  // namespace

OutputFile::OutputFile(Outputs& outputs, std::string name, Descriptor descriptor)
    : outputs_(&outputs), name_(std::move(name)), descriptor_(std::move(descriptor)) {
  if (!outputs.is_stdout()) hash_.emplace();
}

void OutputFile::write(std::string_view bytes) {
  if (pending_.size() + bytes.size() < worth_a_call) {
    pending_ += bytes;
    return;
  }
  pass_on(pending_);
  pending_.clear();
  pass_on(bytes);
}

void OutputFile::pass_on(std::string_view bytes) {
  if (bytes.empty()) return;
  const auto send = [&] {
    if (!descriptor_.write(bytes)) throw outputs_->write_failure(name_);
    size_ += bytes.size();
    if (outputs_->is_lasting() && size_ - size_sent_to_disk_ >= writeback_step) {
      descriptor_.start_sync(size_sent_to_disk_, size_ - size_sent_to_disk_);
      size_sent_to_disk_ = size_;
    }
  };
  if (hash_) {
    Workers::overlap(send, [&] { hash_->add(bytes); });
  } else {
    send();
  }
}

void OutputFile::close() {
  pass_on(pending_);
  pending_.clear();
  if (outputs_->is_lasting() && !descriptor_.sync()) throw outputs_->write_failure(name_);
  descriptor_ = Descriptor();
  if (hash_) outputs_->hashes_[name_] = hash_->hex();
}

Outputs::Outputs(std::filesystem::path folder, std::filesystem::path shown_as)
    : folder_(std::move(folder)), shown_as_(std::move(shown_as)) {}

OutputFile Outputs::create(const std::string& name) {
  if (!is_stdout()) make_folders_for(name, folder_, is_lasting() ? shown_as_ : folder_);
  Descriptor descriptor =
      is_stdout() ? Descriptor::standard_output() : Descriptor::create_file(folder_ / name);
  if (descriptor.is_open()) return {*this, name, std::move(descriptor)};
  if (last_failure() == std::errc::file_exists)
    throw Error("two outputs have the file name " + quote(name) + "; rename the table");
  throw write_failure(name);
}

void Outputs::add(const std::string& name, std::string_view bytes) {
  OutputFile file = create(name);
  file.write(bytes);
  file.close();
}

void Outputs::adopt(const std::string& name) {
  if (is_lasting() && !sync_file(folder_ / name)) throw write_failure(name);
  hashes_[name] = Sha256::of_file(folder_ / name);
}

Error Outputs::write_failure(const std::string& name) const {
  if (is_stdout()) return system_failure("write to", "standard output");
  return system_failure("write", (is_lasting() ? shown_as_ : folder_) / name);
}

}  // namespace arkshift

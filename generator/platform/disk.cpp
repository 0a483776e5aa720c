#include "platform/disk.hpp"

#include <fmt/format.h>

#include <array>

#include "platform/descriptor.hpp"
#include "platform/process.hpp"
#include "text/words.hpp"

namespace arkshift {
namespace {

namespace fs = std::filesystem;

fs::path draft_beside(const fs::path& file) {
  return file.parent_path() / fmt::format(".arkshift-draft-{}", process_id());
}

/// A rename cannot cross disks, so a copy is made beside `to` and renamed there.
std::error_code replace_across_disks(const fs::path& from, const fs::path& to) {
  const fs::path copy = draft_beside(to);
  std::error_code failure;
  remove_quietly(copy);
  fs::copy_file(from, copy, failure);
  if (!failure) copy_access(from, copy);
  if (!failure && !sync_file(copy)) failure = last_failure();
  if (!failure) failure = rename_over(copy, to);
  remove_quietly(failure ? copy : from);
  return failure;
}

}  // namespace

void read_blocks(const fs::path& path, const std::function<void(std::string_view)>& take,
                 const Place& asked_at) {
  std::array<char, 65536> block{};
  const Descriptor file = Descriptor::open_file(path);
  while (file.is_open()) {
    const std::optional<std::size_t> count = file.read(block);
    if (!count) break;
    if (*count == 0) return;
    take({block.data(), *count});
  }
  const std::error_code cause = last_failure();
  const bool is_missing = cause == std::errc::no_such_file_or_directory;
  throw Error(asked_at, message("folders.cannot_read"_phrase, path.string(),
                                is_missing ? message("folders.missing"_phrase) : cause.message()));
}

bool is_present(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

fs::path behind_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; fs::is_symlink(path, ignored); ++links) {
    if (links == most_links) {
      throw system_failure("follow", path,
                           std::make_error_code(std::errc::too_many_symbolic_link_levels));
    }
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

std::error_code make_folders(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  return failure;
}

void make_folders_for(const fs::path& name, const fs::path& root, const fs::path& shown_as) {
  if (!name.has_parent_path()) return;
  if (const std::error_code failure = make_folders(root / name.parent_path()))
    throw system_failure("write in", shown_as / name.parent_path(), failure);
}

void remove_quietly(const fs::path& path) {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

void remove_if_empty(const fs::path& folder) {
  std::error_code not_empty;
  if (fs::is_directory(fs::symlink_status(folder, not_empty))) fs::remove(folder, not_empty);
}

void link_or_copy(const fs::path& file, const fs::path& twin, const fs::path& shown_as) {
  std::error_code failure;
  fs::create_hard_link(file, twin, failure);
  if (failure && fs::copy_file(file, twin, failure) && !sync_file(twin)) failure = last_failure();
  if (!failure) return;
  remove_quietly(twin);
  throw system_failure("replace", shown_as, failure);
}

void replace_file(const fs::path& from, const fs::path& to, const fs::path& shown_as) {
  std::error_code failure = rename_over(from, to);
  if (failure == std::errc::cross_device_link) failure = replace_across_disks(from, to);
  if (failure) throw system_failure("replace", shown_as, failure);
}

void write_whole_file(const fs::path& path, std::string_view bytes) {
  const fs::path place = behind_links(path);
  if (fs::exists(place) && !fs::is_regular_file(place))
    throw Error(fmt::format("cannot write {}: it is not an ordinary file", path.string()));
  const fs::path draft = draft_beside(place);
  remove_quietly(draft);
  const Cleanup removal([&] { remove_quietly(draft); });
  Descriptor file = Descriptor::create_file(draft);
  if (file.is_open()) copy_access(place, draft);
  if (!file.is_open() || !file.write(bytes) || !file.sync()) throw system_failure("write", path);
  file = Descriptor();
  replace_file(draft, place, path);
}

ScratchFolder::ScratchFolder() : path_(make()), removal_([this] { remove_quietly(path_); }) {}

}  // namespace arkshift

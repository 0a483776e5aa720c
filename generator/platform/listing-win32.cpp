#include <dirent.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "platform/win32.hpp"

// std::filesystem lists folders through these three. MinGW's own cut a path off at 260 characters,
// and then list some other folder, so the linker is given these in their place.
namespace {

struct Listing {
  HANDLE search = INVALID_HANDLE_VALUE;
  WIN32_FIND_DATAW next{};
  bool has_next = false;
  _wdirent entry{};
};

int errno_for(DWORD failure) {
  if (failure == ERROR_ACCESS_DENIED) return EACCES;
  if (failure == ERROR_DIRECTORY) return ENOTDIR;
  return failure == ERROR_PATH_NOT_FOUND || failure == ERROR_FILE_NOT_FOUND ? ENOENT : EIO;
}

}  // namespace

extern "C" _WDIR* _wopendir(const wchar_t* folder) {
  const DWORD attributes = GetFileAttributesW(folder);
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) {
    errno = errno_for(attributes == INVALID_FILE_ATTRIBUTES ? GetLastError() : ERROR_DIRECTORY);
    return nullptr;
  }
  auto listing = std::make_unique<Listing>();
  listing->search = FindFirstFileW((std::filesystem::path(folder) / L"*").c_str(), &listing->next);
  listing->has_next = listing->search != INVALID_HANDLE_VALUE;
  // An empty drive has not even "." to find.
  if (listing->has_next || GetLastError() == ERROR_FILE_NOT_FOUND)
    return reinterpret_cast<_WDIR*>(listing.release());
  errno = errno_for(GetLastError());
  return nullptr;
}

extern "C" _wdirent* _wreaddir(_WDIR* folder) {
  Listing& listing = *reinterpret_cast<Listing*>(folder);
  if (!listing.has_next) return nullptr;
  std::ranges::copy(listing.next.cFileName, listing.entry.d_name);
  listing.has_next = FindNextFileW(listing.search, &listing.next) != 0;
  if (listing.has_next || GetLastError() == ERROR_NO_MORE_FILES) return &listing.entry;
  errno = errno_for(GetLastError());
  return nullptr;
}

extern "C" int _wclosedir(_WDIR* folder) {
  const std::unique_ptr<Listing> listing(reinterpret_cast<Listing*>(folder));
  if (listing->search != INVALID_HANDLE_VALUE) FindClose(listing->search);
  return 0;
}

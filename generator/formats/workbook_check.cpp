#include "formats/workbook_check.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace arkshift {
namespace {

/// The number of cells in the archive's current part, or nothing if the part is cut short.
std::optional<std::size_t> count_cells(unzFile archive) {
  // Only </c> ends so in a sheet, and a search from its "<" would stop at every tag.
  constexpr std::string_view cell_end = "c>";
  if (unzOpenCurrentFile(archive) != UNZ_OK) return std::nullopt;
  std::size_t cells = 0;
  std::string window;  // a block, after the end of the one before
  std::string root;
  std::array<char, 65536> block{};
  int size = 0;
  while ((size = unzReadCurrentFile(archive, block.data(), block.size())) > 0) {
    const std::size_t seen = window.size() - std::min(window.size(), cell_end.size() - 1);
    window.append(block.data(), static_cast<std::size_t>(size));
    if (const std::size_t start = window.find('<', 1); root.empty() && start != window.npos) {
      root = window.substr(start + 1, window.find_first_of(" >", start) - start - 1);
    }
    for (std::size_t at = window.find(cell_end, seen); at != window.npos;
         at = window.find(cell_end, at + 1))
      ++cells;
    window.erase(0, window.size() - std::min<std::size_t>(window.size(), 64));
  }
  const bool has_sound_checksum = unzCloseCurrentFile(archive) == UNZ_OK;
  const bool is_closed = window.find("</" + root + ">") != window.npos;
  return size == 0 && has_sound_checksum && is_closed ? std::optional(cells) : std::nullopt;
}

}  // namespace

bool workbook_is_whole(const std::filesystem::path& path,
                       const std::vector<std::size_t>& cell_counts) {
  const std::unique_ptr<void, int (*)(unzFile)> archive(unzOpen64(path.string().c_str()), unzClose);
  if (!archive) return false;
  std::map<std::string, std::size_t> counted;
  for (int step = unzGoToFirstFile(archive.get()); step == UNZ_OK;
       step = unzGoToNextFile(archive.get())) {
    std::array<char, 256> name{};
    unzGetCurrentFileInfo64(archive.get(), nullptr, name.data(), name.size() - 1, nullptr, 0,
                            nullptr, 0);
    const std::optional<std::size_t> cells = count_cells(archive.get());
    if (!cells) return false;
    counted[name.data()] = *cells;
  }
  for (std::size_t i = 0; i < cell_counts.size(); ++i) {
    if (counted[fmt::format("xl/worksheets/sheet{}.xml", i + 1)] != cell_counts[i]) return false;
  }
  return true;
}

}  // namespace arkshift

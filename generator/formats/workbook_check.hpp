#pragma once

#include <filesystem>
#include <vector>

namespace arkshift {

/// Reads a workbook back: every part must be complete, and each sheet must hold as many cells as
/// were put into it. libxlsxwriter reports success even after a write to its scratch files failed.
bool workbook_is_whole(const std::filesystem::path& path,
                       const std::vector<std::size_t>& cell_counts);

}  // namespace arkshift

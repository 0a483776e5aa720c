#pragma once

#include <filesystem>

#include "compare/grid.hpp"
#include "text/diagnostics.hpp"

namespace arkshift {

/// Whether a file of this name holds rows: CSV, JSON, Markdown or the stage file.
bool may_hold_grid(const std::string& file_name);

/// Returns false if the file turns out to hold no table, or several.
bool read_grid(const std::filesystem::path& path, Grid& grid, Diagnostics& diagnostics);

}  // namespace arkshift

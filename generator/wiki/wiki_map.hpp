#pragma once

#include "tables/table_writer.hpp"

namespace arkshift {

/// A stage as a table of coloured cells with a key below it, so that no file need be uploaded.
std::string wiki_map(const StageFigure& figure, Language language);

}  // namespace arkshift

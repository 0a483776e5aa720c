#pragma once

#include <functional>

#include "sweep/workers.hpp"
#include "tables/table_writer.hpp"

namespace arkshift {

/// Hands `count` finished rows to a writer, encoding them in parallel.
void write_rows(std::size_t count, std::size_t width,
                const std::function<std::vector<Cell>(std::size_t)>& row_at, TableWriter& writer,
                Workers& workers);

}  // namespace arkshift

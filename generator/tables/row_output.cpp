#include "tables/row_output.hpp"

#include <algorithm>

namespace arkshift {

void write_rows(std::size_t count, std::size_t width,
                const std::function<std::vector<Cell>(std::size_t)>& row_at, TableWriter& writer,
                Workers& workers) {
  constexpr std::size_t chunk_cells = 8192;
  struct alignas(128) Slot {
    std::size_t first = 0;
    std::size_t last = 0;
    EncodedRows rows;
  };
  std::vector<Slot> slots(workers.slots());
  std::size_t next = 0;
  workers.pipeline({
      slots.size(),
      [&](std::size_t slot) {
        slots[slot].first = next;
        slots[slot].last = next = std::min(count, next + chunk_cells / width + 1);
        return slots[slot].first < count;
      },
      [&](std::size_t slot, std::size_t /*thread*/) {
        EncodedRows& rows = slots[slot].rows;
        rows.clear();
        for (std::size_t index = slots[slot].first; index < slots[slot].last; ++index) {
          const std::vector<Cell> cells = row_at(index);
          for (std::size_t column = 0; column < cells.size(); ++column) {
            writer.encode(rows.text, column, cells[column]);
            rows.notes |= cells[column].notes;
          }
          rows.end_row();
        }
      },
      [&](std::size_t slot) {
        writer.write(slots[slot].rows);
        return std::uint64_t{0};
      },
  });
}

}  // namespace arkshift

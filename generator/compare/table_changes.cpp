#include "compare/table_changes.hpp"

#include <limits>

#include "compare/grid_file.hpp"
#include "compare/row_keys.hpp"

namespace arkshift {
namespace {

constexpr std::uint64_t shares_in_a_split = 4;
constexpr std::uint64_t most_shares = 64;

class ShareComparison {
 public:
  ShareComparison(const TableFiles& files, Diagnostics& diagnostics, std::size_t room)
      : files_(files), diagnostics_(diagnostics), room_(room) {}

  /// Returns whether both files hold a table.
  bool compare(Share share) {
    if (share.count < most_shares) {
      try {
        return compare_within(share, room_);
      } catch (const std::bad_alloc&) {
        if (share.count == 1) share.marks = sampled_marks();
      }
    }
    if (share.marks.empty() || share.count == most_shares)
      return compare_within(share, std::numeric_limits<std::size_t>::max());
    for (std::uint64_t part = 0; part < shares_in_a_split; ++part) {
      if (!compare(
              {share.marks, share.index + part * share.count, share.count * shares_in_a_split}))
        return false;
    }
    return true;
  }

  std::vector<Change> take_changes() { return std::move(changes_); }

 private:
  bool compare_within(const Share& share, std::size_t room) {
    TextPools pools;
    Grid before(pools, share, room);
    if (!read_grid(files_.before, before, diagnostics_)) return false;
    Grid after(pools, share, room - std::min(room, before.bytes_of_rows()));
    if (!read_grid(files_.after, after, diagnostics_)) return false;
    const std::vector<Change> rows = row_changes(files_.table, before, after, files_.key_fields);
    if (share.index == 0) changes_ = column_changes(files_.table, before, after);
    changes_.insert(changes_.end(), rows.begin(), rows.end());
    return true;
  }

  /// From the first rows of each file.
  std::vector<Share::Mark> sampled_marks() const {
    constexpr std::size_t room = 8 * mebibyte;
    TextPools pools;
    const auto start_of = [&](const std::filesystem::path& path) {
      Grid grid(pools, {}, room);
      try {
        read_grid(path, grid, diagnostics_);
      } catch (const Grid::Full&) {  // NOLINT(bugprone-empty-catch): that ends the sample
      }
      return grid;
    };
    const Grid before = start_of(files_.before);
    const Grid after = start_of(files_.after);
    const GridPair grids(before, after);
    return marks_of(grids, key_for(grids, files_.key_fields));
  }

  const TableFiles& files_;
  Diagnostics& diagnostics_;
  std::size_t room_;
  std::vector<Change> changes_;
};

}  // namespace

std::optional<std::vector<Change>> compare_table_files(const TableFiles& files,
                                                       Diagnostics& diagnostics, std::size_t room) {
  ShareComparison comparison(files, diagnostics, room);
  return comparison.compare({}) ? std::optional(comparison.take_changes()) : std::nullopt;
}

}  // namespace arkshift

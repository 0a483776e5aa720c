#pragma once

#include <memory>

#include "sweep/selection.hpp"
#include "sweep/workers.hpp"
#include "tables/table_pieces.hpp"
#include "tables/table_writer.hpp"

namespace arkshift {

/// A table of a plan, checked and counted, and ready to make.
class Table {
 public:
  /// Throws if its filter matches nothing, or it has more cases than the run's budget has left.
  Table(const Plan& plan, const TableSpec& spec, std::shared_ptr<CaseBudget> budget);

  const TableSpec& spec() const { return spec_; }
  std::uint64_t cases() const { return cases_; }

  /// What the table leaves out. Data formats have no place to say so.
  std::vector<std::string> remarks() const;

  /// Runs the cases, once for all the writers. Returns the number of rows.
  std::size_t make(const TableWriters& writers, Workers& workers) const;

  /// Has `take` make a table for each value of `split_by`, and say how many rows that had.
  std::size_t make_pieces(Workers& workers,
                          const std::function<std::size_t(const Table&)>& take) const;

 private:
  Table(const Table& whole, const TableSpec& spec, const Piece& piece);

  const TableSpec& spec_;
  std::shared_ptr<CaseBudget> budget_;
  std::unique_ptr<Selection> selection_;
  std::unique_ptr<CaseSpace> space_;  // the tables about falls walk their own cases
  std::uint64_t cases_ = 0;
};

/// Every table of the plan, or the one with the given name. Throws all that is wrong with them.
std::vector<Table> prepare_tables(const Plan& plan, Diagnostics& diagnostics,
                                  const std::optional<std::string>& only = std::nullopt);

}  // namespace arkshift

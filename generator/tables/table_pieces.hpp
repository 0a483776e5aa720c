#pragma once

#include "sweep/selection.hpp"
#include "sweep/workers.hpp"

// What `split_by` makes of a table.
namespace arkshift {

/// The part of a table that has one value.
struct Piece {
  Value value;
  std::string label;  // for readers
  std::string stem;   // of its files
  std::string title;  // what stands for the field in `page`
  Selection::Part entries = {};
  std::vector<Run> runs = {};  // its cases, if they were worth noting
};

/// `space` is null for the tables that are about falls.
std::vector<Piece> pieces_of(const TableSpec& spec, const Selection& selection,
                             const CaseSpace* space, Workers& workers);

/// A piece as a table of its own.
class PieceSpec {
 public:
  PieceSpec(const TableSpec& whole, const Piece& piece, Language language);
  PieceSpec(const PieceSpec&) = delete;
  PieceSpec& operator=(const PieceSpec&) = delete;

  const TableSpec& spec() const { return spec_; }

 private:
  Field is_in_piece_;  // the spec's filter points at it
  TableSpec spec_;
};

}  // namespace arkshift

#pragma once

#include "sweep/selection.hpp"

namespace arkshift {

struct Witness {
  Run run;
  Value value;
};

/// The error for two results that give one cell different values. It names what tells them apart.
Error conflict_in_cell(const TableSpec& table, const ValueSpec& value, const Plan& plan,
                       const Witness& first, const Witness& second);

}  // namespace arkshift

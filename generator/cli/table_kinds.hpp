#pragma once

#include "read/table_kind.hpp"

namespace arkshift {

/// Every format and every kind of table.
OutputChoices output_choices();

}  // namespace arkshift

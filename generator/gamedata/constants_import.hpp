#pragma once

#include "input/json.hpp"
#include "roster/game_tables.hpp"

namespace arkshift {

ForceTables read_force_constants(const Json& constants);
Ranges read_range_table(const Json& table);

}  // namespace arkshift

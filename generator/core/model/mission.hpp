#pragma once

#include <string>

#include "core/model/name.hpp"

namespace arkshift {

/// A module mission or a medal for which an enemy must fall into a pit.
struct Mission {
  std::string id;
  std::string stage_id;
  std::string operator_id;  // empty if anyone may do it
  std::string enemy_id;
  int falls = 1;
  Name name = {};  // of the module or the medal
};

}  // namespace arkshift

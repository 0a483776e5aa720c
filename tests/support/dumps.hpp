#pragma once

#include "support/workspace.hpp"

namespace arkshift::test {

/// A small invented dump. Every choice of shape holds the same facts.
struct DumpSketch {
  enum class Database { wrapped, wrapped_lower_case, bare_list, by_id };

  std::string version = "1.0.0";
  std::string slug_name = "Test Slug";
  std::string drone_name = "Test Drone";
  std::string hero_name = "Test Hero";
  int slug_weight = 1;
  int top_push_force = 580;
  bool has_new_skill = false;

  Database database = Database::wrapped;
  bool is_modern = true;  // enums as words, blackboards as maps, a matrix map, a nested handbook
  bool knows_flight = true;
  std::string empty_list = "null";
};

/// Writes every file of the dump below `folder`.
void write_dump(const Workspace& workspace, const std::string& folder, const DumpSketch& sketch);

}  // namespace arkshift::test

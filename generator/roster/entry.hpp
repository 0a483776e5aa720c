#pragma once

#include <string>
#include <vector>

#include "input/node.hpp"
#include "input/schema.hpp"
#include "roster/value.hpp"

namespace arkshift {

/// What operators and enemies have in common.
struct Entry {
  Name name;
  std::string group;
  std::vector<std::string> servers;  // empty: on every server, for all we know
  Notes assumed;
  Place place;
  bool is_from_gamedata = false;  // so the recorded data versions vouch for it
};

/// A key of an operator or an enemy. It is at once a YAML key, a roster column, a subject for
/// `where` and a result field.
template <class Kind>
struct EntryKey {
  Word word;  // its label is the heading in tables
  std::string_view help;
  Domain domain;
  void (*read)(Kind&, const Node&);
  Value (*get)(const Kind&);
};

/// The schema of a key's values.
Schema schema_of(std::string_view key, const Domain& domain);

std::vector<std::string> read_tags(const Node& node);
std::vector<std::string> read_servers(const Node& node);

/// Adds a server to a list that is kept in the order of Language.
void add_server(std::vector<std::string>& servers, Language server);
bool is_on_server(const std::vector<std::string>& servers, Language server);

}  // namespace arkshift

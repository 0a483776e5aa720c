#pragma once

#include <map>
#include <set>

#include "core/model/modifier.hpp"
#include "parse/files.hpp"
#include "parse/node.hpp"
#include "parse/schema.hpp"

namespace arkshift {

inline constexpr const char* modifiers_file = "modifiers.csv";

/// Gathers the modifiers of several sources. One that is read takes the place of an earlier one of
/// its name.
class ModifierReader {
 public:
  explicit ModifierReader(std::vector<Modifier>& modifiers) : modifiers_(modifiers) {}

  /// The rows of modifiers.csv, the built-in one first.
  void read_file(const SourcePtr& source, Diagnostics& diagnostics);

  /// The config's own `modifiers`.
  void read_list(const Node& list, Diagnostics& diagnostics);

  /// Turns the names that the modifiers give into ids, and reports those that name nothing. An
  /// operator is one of `skills`, or else of the roster in `gamedata`.
  void resolve(const std::vector<Skill>& skills, const InputFolder& gamedata,
               Diagnostics& diagnostics);

 private:
  /// What one modifier names, where it was typed.
  struct References {
    std::vector<Node> operators;
    std::optional<Node> only_with;
  };

  void put(Modifier modifier, const Node* operators, const Node* only_with, const Place& place,
           std::set<std::string>& seen);

  std::vector<Modifier>& modifiers_;
  std::vector<References> references_;          // beside them
  std::map<std::string, std::size_t> indexes_;  // by the key_form() of a name
};

Schema modifier_schema();

/// A geometry's `modifiers`: alternatives, each `none`, a name, or a list of names.
std::vector<Loadout> read_loadouts(const Node& node, const std::vector<Modifier>& modifiers);
Schema loadouts_schema();

}  // namespace arkshift

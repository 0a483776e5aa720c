#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/diagnostics.hpp"

namespace arkshift {

/// A piece of a YAML document, or a CSV cell. Scalars stay text until a reader gives them a type.
struct Node {
  enum class Kind { empty, scalar, list, map };
  /// What the marks inside a number may mean. A spreadsheet writes them as its country does.
  struct Marks {
    bool comma_may_be_decimal = false;
    bool comma_may_group = false;
    bool point_may_group = false;
  };

  Kind kind = Kind::empty;
  Marks marks;
  bool is_merged = false;  // a key that `<<` brought in
  std::string text;
  Place place;
  std::vector<Node> items;  // a list's items, or a map's values
  std::vector<Node> keys;   // a map's keys, one for each value

  static Node scalar(std::string text, Place place = {}) {
    Node node;
    node.kind = Kind::scalar;
    node.text = std::move(text);
    node.place = std::move(place);
    return node;
  }

  bool is_scalar() const { return kind == Kind::scalar; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }

  /// A list's items, or this node alone.
  std::span<const Node> one_or_many() const {
    return is_list() ? std::span<const Node>(items) : std::span<const Node>(this, 1);
  }

  /// A map's value for a key, in any case or spacing.
  const Node* find(std::string_view key) const;
  void erase(std::string_view key);
  void set(std::string_view key, Node value);
};

}  // namespace arkshift

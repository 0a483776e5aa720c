#pragma once

#include <nlohmann/json.hpp>

namespace arkshift {

using JsonValue = nlohmann::json;

/// `to_json` of each item.
template <class Items, class ToJson>
JsonValue json_list(const Items& items, ToJson to_json) {
  JsonValue list = JsonValue::array();
  for (const auto& item : items) list.push_back(to_json(item));
  return list;
}

}  // namespace arkshift

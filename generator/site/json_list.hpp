#pragma once

#include <nlohmann/json.hpp>

namespace arkshift {

/// `to_json` of each item.
template <class Items, class ToJson>
nlohmann::json json_list(const Items& items, ToJson to_json) {
  nlohmann::json list = nlohmann::json::array();
  for (const auto& item : items) list.push_back(to_json(item));
  return list;
}

}  // namespace arkshift

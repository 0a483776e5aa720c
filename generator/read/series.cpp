#include "read/series.hpp"

#include <array>
#include <cmath>

#include "parse/keys.hpp"

namespace arkshift {

Series read_series(const Node& node, Numbers numbers, Bounds bounds, Diagnostics& diagnostics) {
  const auto read = [&](const Node& item, Bounds within) {
    return numbers == Numbers::whole ? read_integer(item, within) : read_number(item, within);
  };
  if (!node.is_map()) {
    std::vector<double> listed;
    for (const Node& item : read_some(node)) listed.push_back(read(item, bounds));
    return Series(std::move(listed));
  }
  constexpr std::array<Word, 3> keys{{{"from", {}}, {"to", {}}, {"step", {}}}};
  if (!diagnostics.attempt(
          [&] { match_keys(node, keys, message("mistakes.a_range"_phrase), diagnostics); }))
    return {};
  const double from = read(required_key(node, "from", message("mistakes.a_range"_phrase)), bounds);
  const double to = read(required_key(node, "to", message("mistakes.a_range"_phrase)), bounds);
  const Node* given = node.find("step");
  const double step = given != nullptr ? read(*given, {}) : 1;
  const Place& place = (given != nullptr ? *given : node).place;

  constexpr double most_steps = 1e15;
  if (step == 0) throw Error(place, message("mistakes.zero_step"_phrase));
  if ((to - from) / step < 0) throw Error(place, message("mistakes.backward_step"_phrase));
  if ((to - from) / step > most_steps) throw Error(place, "this step is too small");

  return {from, to, step};
}

Schema series_schema(Numbers numbers) {
  const Schema number = numbers == Numbers::whole ? Schema::integer() : Schema::number();
  return Schema::either(
      {number, Schema::list(number),
       Schema::object({{"from", "", number}, {"to", "", number}, {"step", "", number}},
                      {"from", "to"})});
}

}  // namespace arkshift

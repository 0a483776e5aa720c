#include "plan/series.hpp"

#include <array>
#include <cmath>

#include "input/keys.hpp"

namespace arkshift {

Series::Series(const Node& node, Numbers numbers, Bounds bounds, Diagnostics& diagnostics) {
  const auto read = [&](const Node& item, Bounds within) {
    return numbers == Numbers::whole ? read_integer(item, within) : read_number(item, within);
  };
  if (!node.is_map()) {
    for (const Node& item : read_some(node)) listed_.push_back(read(item, bounds));
    size_ = listed_.size();
    return;
  }
  constexpr std::array<Word, 3> keys{{{"from", {}}, {"to", {}}, {"step", {}}}};
  if (!diagnostics.attempt([&] { match_keys(node, keys, "a range", diagnostics); })) return;
  const double from = read(required_key(node, "from", "a range"), bounds);
  const double to = read(required_key(node, "to", "a range"), bounds);
  const Node* step = node.find("step");
  set_range(from, to, step != nullptr ? read(*step, {}) : 1, step != nullptr ? *step : node);
}

void Series::set_range(double from, double to, double step, const Node& node) {
  constexpr double most_steps = 1e15;
  if (step == 0) throw Error(node.place, "a step of zero never reaches `to`");
  if ((to - from) / step < 0) throw Error(node.place, "this range steps away from `to`");
  if ((to - from) / step > most_steps) throw Error(node.place, "this step is too small");

  first_ = from;
  step_ = step;
  double last = to;
  for (const double scale : {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9}) {
    const auto is_whole = [&](double value) { return std::rint(value * scale) / scale == value; };
    if (!is_whole(from) || !is_whole(step) || !is_whole(to)) continue;
    first_ = std::rint(from * scale);
    step_ = std::rint(step * scale);
    last = std::rint(to * scale);
    scale_ = scale;
    break;
  }
  size_ = static_cast<std::uint64_t>((last - first_) / step_ + 1e-10) + 1;
}

Schema Series::schema(Numbers numbers) {
  const Schema number = numbers == Numbers::whole ? Schema::integer() : Schema::number();
  return Schema::either(
      {number, Schema::list(number),
       Schema::object({{"from", "", number}, {"to", "", number}, {"step", "", number}},
                      {"from", "to"})});
}

}  // namespace arkshift

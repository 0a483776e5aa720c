#include "core/falls/setups.hpp"

#include <algorithm>

namespace arkshift {
namespace {

bool blocks_others(const Setup& setup, const Arena& arena) {
  if (!arena.geometry->blocking || !can_block(*setup.skill, Enemy())) return false;
  const std::vector<Traffic::Lane>& lanes = arena.routes->all_traffic().lanes;
  auto lane = lanes.begin();
  for (const Stop& stop : arena.routes->stops_at(tile_under(setup.position))) {
    while (lane->walk != stop.walk) ++lane;
    if (!std::includes(setup.counted.begin(), setup.counted.end(), lane->batches.begin(),
                       lane->batches.end()))
      return true;
  }
  return false;
}

void sum_up(Setup& setup, const Arena& arena) {
  for (const Drop& drop : setup.drops) {
    if (drop.counted.empty()) continue;
    setup.verdict = setup.counted.empty() ? drop.hardest : harder_of(setup.verdict, drop.hardest);
    setup.counted.insert(setup.counted.end(), drop.counted.begin(), drop.counted.end());
    setup.notes |= drop.notes;
  }
  if (setup.counted.empty()) {
    const Drop& best =
        *std::min_element(setup.drops.begin(), setup.drops.end(),
                          [](const Drop& a, const Drop& b) { return is_better(a, b); });
    setup.verdict = best.verdict;
    setup.notes = best.notes;
  }
  // Stand-ins, and two levels of one enemy, share their batches.
  std::sort(setup.counted.begin(), setup.counted.end());
  setup.counted.erase(std::unique(setup.counted.begin(), setup.counted.end()), setup.counted.end());
  setup.dropped = arena.routes->count(setup.counted);
  setup.blocks_others = setup.dropped > 0 && blocks_others(setup, arena);
}

}  // namespace

std::vector<std::pair<const Enemy*, int>> Setup::tally(const RouteMap& routes) const {
  std::vector<std::pair<const Enemy*, int>> counts;
  for (const Drop& drop : drops) {
    if (!drop.counted.empty()) counts.emplace_back(drop.enemy, routes.count(drop.counted));
  }
  std::stable_sort(counts.begin(), counts.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  return counts;
}

bool is_better(const Setup& a, const Setup& b) {
  const auto rank = [](const Setup& setup) {
    return std::tuple(-setup.dropped, setup.verdict.certainty(), setup.blocks_others,
                      setup.skill->level.value_or(SkillLevel{}), setup.verdict.difficulty(),
                      Spot(setup));
  };
  return a.dropped != b.dropped ? a.dropped > b.dropped : rank(a) < rank(b);
}

std::vector<Setup> setups_of(FallSearch& search, const Skill& skill,
                             std::span<const Enemy* const> enemies, const Loadout& loadout) {
  std::vector<Setup> setups;
  std::map<Spot, std::size_t> places;
  for (const Enemy* enemy : enemies) {
    for (Drop& drop : drops_of(search, skill, *enemy, loadout)) {
      const auto [place, is_new] = places.try_emplace(drop, setups.size());
      if (is_new) setups.push_back({drop, &skill, &loadout, {}, {}, 0, {}, {}});
      setups[place->second].drops.push_back(std::move(drop));
    }
  }
  for (Setup& setup : setups) sum_up(setup, search.arena());
  std::sort(setups.begin(), setups.end(),
            [](const Setup& a, const Setup& b) { return is_better(a, b); });
  return setups;
}

}  // namespace arkshift

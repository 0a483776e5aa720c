#include "sweep/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace arkshift {
namespace {

template <class Item>
std::vector<const Item*> admitted(const std::vector<Item>& items, const Item* Case::*member,
                                  const Filter& filter, Origin origin, std::string_view noun) {
  std::vector<const Item*> kept;
  const std::vector<bool> flags = filter.admits_each(origin, items, member);
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (flags[i]) kept.push_back(&items[i]);
  }
  if (kept.empty()) throw Error(filter.place, fmt::format("this filter matches no {}", noun));
  return kept;
}

}  // namespace

Selection::Selection(const Plan& whole, const Filter& where)
    : plan(&whole),
      filter(&where),
      skills(admitted(whole.operators, &Case::skill, where, Origin::skill, "operator")),
      enemies(admitted(whole.enemies, &Case::enemy, where, Origin::enemy, "enemy")),
      arenas(admitted(whole.arenas, &Case::arena, where, Origin::arena, "geometry")) {}

CaseSpace::CaseSpace(const Selection& selection, double budget) : selection_(selection) {
  const Plan& plan = *selection.plan;
  const bool reach_matters =
      std::any_of(selection.arenas.begin(), selection.arenas.end(),
                  [](const Arena* arena) { return arena->geometry->depends_on_operator(); });
  std::map<std::pair<std::string, std::optional<Deploy>>, std::vector<std::size_t>> by_reach;
  for (std::size_t i = 0; i < selection.skills.size(); ++i) {
    const Operator& skill = *selection.skills[i];
    by_reach[{reach_matters ? skill.range : "", reach_matters ? skill.deploy : std::nullopt}]
        .push_back(i);
  }
  std::vector<double> enemy_counts;
  for (const Arena* arena : selection.arenas) {
    enemy_counts.push_back(static_cast<double>(
        std::count_if(selection.enemies.begin(), selection.enemies.end(),
                      [&](const Enemy* enemy) { return arena->admits(*enemy); })));
  }

  double cases = 0;
  layout_for_.resize(selection.skills.size());
  for (const auto& [reach, members] : by_reach) {
    Layout& layout = layouts_.emplace_back();
    std::uint64_t placements = 0;
    for (std::size_t i = 0; i < selection.arenas.size(); ++i) {
      if (enemy_counts[i] == 0) continue;
      const Arena& arena = *selection.arenas[i];
      Block block{&arena, sites_for(arena, *selection.skills[members.front()], plan.ranges), 0,
                  placements};
      cases += static_cast<double>(block.sites.size() * members.size()) *
               arena.geometry->variation_count() * enemy_counts[i];
      if (cases > budget) {
        throw Error(selection.filter->place,
                    past_limit("this run has more cases", "cases", plan.limits.cases));
      }
      if (block.sites.empty()) continue;
      block.variations = static_cast<std::uint64_t>(arena.geometry->variation_count());
      placements += block.size();
      layout.push_back(std::move(block));
    }
    most_placements_ = std::max(most_placements_, placements);
    for (const std::size_t member : members) layout_for_[member] = &layout;
  }
  size_ = static_cast<std::uint64_t>(cases);
}

void CaseSpace::Cursor::next(std::uint64_t most, std::vector<Run>& runs) {
  const Selection& selection = space_->selection_;
  while (most > 0 && skill_ < selection.skills.size()) {
    const Layout& layout = *space_->layout_for_[skill_];
    if (block_ == layout.size()) {
      block_ = 0;
      if (++enemy_ == selection.enemies.size()) {
        enemy_ = 0;
        ++skill_;
      }
      continue;
    }
    const Block& block = layout[block_];
    const Enemy& enemy = *selection.enemies[enemy_];
    if (block.arena->admits(enemy)) {
      const std::uint64_t count = std::min(most, block.size() - start_);
      runs.push_back({selection.skills[skill_], &enemy, &block, start_, count});
      most -= count;
      start_ += count;
      if (start_ < block.size()) continue;
    }
    start_ = 0;
    ++block_;
  }
}

}  // namespace arkshift

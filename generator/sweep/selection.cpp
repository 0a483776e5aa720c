#include "sweep/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace arkshift {
namespace {

template <class Item>
std::vector<const Item*> admitted(const std::vector<Item>& items, const Item* Case::*member,
                                  const Filter& filter, Origin origin, Phrase complaint) {
  std::vector<const Item*> kept;
  const std::vector<bool> flags = filter.admits_each(origin, items, member);
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (flags[i]) kept.push_back(&items[i]);
  }
  if (kept.empty()) throw Error(filter.place, message(complaint));
  return kept;
}

}  // namespace

Selection::Selection(const Plan& whole, const Filter& where)
    : plan(&whole),
      filter(&where),
      skills(admitted(whole.skills, &Case::skill, where, Origin::skill,
                      "mistakes.no_operator_matches"_phrase)),
      enemies(admitted(whole.enemies, &Case::enemy, where, Origin::enemy,
                       "mistakes.no_enemy_matches"_phrase)),
      arenas(admitted(whole.arenas, &Case::arena, where, Origin::arena,
                      "mistakes.no_geometry_matches"_phrase)) {}

Selection::Selection(const Selection& whole, const Filter& where, const Part& part)
    : plan(whole.plan),
      filter(&where),
      skills(part.skills.empty() ? whole.skills : part.skills),
      enemies(part.enemies.empty() ? whole.enemies : part.enemies),
      arenas(part.arenas.empty() ? whole.arenas : part.arenas) {}

CaseSpace::CaseSpace(const Selection& selection, CaseBudget& budget)
    : selection_(selection), traits_(std::make_shared<const PooledTraits>(*selection.plan)) {
  lay_out(budget);
}

CaseSpace::CaseSpace(const CaseSpace& whole, const Selection& selection, std::span<const Run> runs)
    : selection_(selection), traits_(whole.traits_), listed_(runs) {
  if (runs.empty()) {
    CaseBudget counted_with_the_whole(*selection.plan);
    lay_out(counted_with_the_whole);
    return;
  }
  most_placements_ = whole.most_placements_;
  for (const Run& run : runs) size_ += run.count;
}

void CaseSpace::lay_out(CaseBudget& budget) {
  const Selection& selection = selection_;
  std::set<const Geometry*> geometries;
  for (const Arena* arena : selection.arenas) geometries.insert(arena->geometry);
  std::map<std::vector<Reach>, std::vector<std::size_t>> by_reach;
  for (std::size_t i = 0; i < selection.skills.size(); ++i) {
    std::vector<Reach> parts;
    parts.reserve(geometries.size());
    for (const Geometry* geometry : geometries)
      parts.push_back(Placements::deciding_part(*geometry, *selection.skills[i]));
    by_reach[parts].push_back(i);
  }

  std::vector<double> enemy_counts;
  enemy_counts.reserve(selection.arenas.size());
  for (const Arena* arena : selection.arenas) {
    enemy_counts.push_back(static_cast<double>(
        std::count_if(selection.enemies.begin(), selection.enemies.end(),
                      [&](const Enemy* enemy) { return arena->admits(*enemy); })));
  }

  layout_for_.resize(selection.skills.size());
  for (const auto& [reach, members] : by_reach) {
    Layout& layout = layouts_.emplace_back();
    std::uint64_t placements = 0;
    for (std::size_t i = 0; i < selection.arenas.size(); ++i) {
      if (enemy_counts[i] == 0) continue;
      Block block{{*selection.arenas[i], *selection.skills[members.front()]}, placements};
      const double cases =
          block.placements.count() * static_cast<double>(members.size()) * enemy_counts[i];
      budget.spend(cases, selection.filter->place);
      if (cases == 0) continue;
      size_ += static_cast<std::uint64_t>(cases);
      placements += block.placements.size();
      layout.push_back(std::move(block));
    }
    most_placements_ = std::max(most_placements_, placements);
    for (const std::size_t member : members) layout_for_[member] = &layout;
  }
}

void CaseSpace::Cursor::next_listed(std::uint64_t most, std::vector<Run>& runs) {
  for (; most > 0 && listed_ < space_->listed_.size(); ++listed_)
    most -= std::min(most, runs.emplace_back(space_->listed_[listed_]).count);
}

void CaseSpace::Cursor::next(std::uint64_t most, std::vector<Run>& runs) {
  if (!space_->listed_.empty()) return next_listed(most, runs);
  const Selection& selection = space_->selection_;
  while (most > 0 && skill_ < selection.skills.size() && !selection.enemies.empty()) {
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
    if (block.placements.arena().admits(enemy)) {
      const std::uint64_t count = std::min(most, block.placements.size() - start_);
      runs.push_back({selection.skills[skill_], &enemy, &block, start_, count});
      most -= count;
      start_ += count;
      if (start_ < block.placements.size()) continue;
    }
    start_ = 0;
    ++block_;
  }
}

std::vector<const Enemy*> selected_residents(const Selection& selection, const Arena& arena) {
  std::vector<const Enemy*> residents;
  for (const auto& [enemy, source] : arena.residents) {
    if (std::binary_search(selection.enemies.begin(), selection.enemies.end(), enemy))
      residents.push_back(enemy);
  }
  return residents;
}

}  // namespace arkshift

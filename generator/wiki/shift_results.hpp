#pragma once

#include <map>

#include "sweep/sweep.hpp"
#include "tables/presenter.hpp"
#include "tables/sentence.hpp"

namespace arkshift {

/// Throws unless each geometry is one start distance straight ahead on open ground, which is what
/// the operator and enemy templates tell their readers.
void check_open_ground(const TableSpec& spec, const Selection& selection);

/// What the operator and enemy templates are made of: each skill level against each enemy.
class ShiftResults {
 public:
  /// A geometry with one of its modifier alternatives.
  struct Variant {
    const Arena* arena;
    const Loadout* loadout;

    friend auto operator<=>(const Variant&, const Variant&) = default;
  };

  ShiftResults(const CaseSpace& space, Workers& workers);

  /// The first is the plain one, beside which the others are shown only where they differ.
  const std::vector<Variant>& variants() const { return variants_; }

  /// Its `answer` is null if the skill cannot have the variant, or the filter left the case out.
  Case find(const Skill& skill, const Enemy& enemy, Variant variant) const;

  /// "PUS-Y", "at 3 tiles", or nothing for the plain variant.
  Cell label(Variant variant) const;

  const Selection& selection() const { return selection_; }
  Language language() const { return selection_.plan->language; }

  /// Where the enemy stands, for a passage that gives distances.
  Cell setting() const;

  // For sweep().
  using Key = std::tuple<const Skill*, const Enemy*, Variant>;
  using Chunk = std::vector<std::pair<Key, Answer>>;
  static void take(Chunk& chunk, const Visit& visit);
  void drain(Chunk& chunk);

 private:
  const Selection& selection_;
  std::vector<Variant> variants_;
  std::map<Key, Answer> answers_;
};

/// The cells of some neighbouring skill levels, which are all alike.
struct LevelRun {
  const Skill* first;
  const Skill* last;
  std::vector<Cell> cells;

  Cell label(const Presenter& presenter) const;
};

bool read_alike(const std::vector<Cell>& a, const std::vector<Cell>& b);

/// A level for which `cells_of` gives nothing is left out.
std::vector<LevelRun> level_runs(const SkillLevels& levels,
                                 const std::function<std::vector<Cell>(const Skill&)>& cells_of);

/// With every level. By the operator's name, then by slot; unreleased skills are last.
std::vector<SkillLevels> skills_in_reading_order(const Selection& selection);

/// "S3 Liquid Nitrogen Cannon". A name that the language lacks is left out.
std::string skill_title(const Skill& skill, Language language);

/// "2 (greatly)", in the words of the game's skill descriptions.
std::string worded_force(int force, Language language);

/// Some pushes go inward. To a player they are pulls.
inline bool draws_in(const Skill& skill) {
  return skill.shift.action == Action::pull || skill.shift.direction == Direction::inward;
}

inline bool is_moved(const Case& row) {
  return row.answer != nullptr && (row.answer->result.outcome == Outcome::moved ||
                                   row.answer->result.outcome == Outcome::arrived);
}

}  // namespace arkshift

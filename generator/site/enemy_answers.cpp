#include "site/enemy_answers.hpp"

#include <cmath>
#include <deque>

#include "query/notes.hpp"
#include "site/json_list.hpp"
#include "site/page.hpp"
#include "wiki/shift_results.hpp"

namespace arkshift {
namespace {

constexpr double usual_distance = 2;  // as in config/wiki.yaml
constexpr int answer_decimals = 2;

std::string key_of_kind(const Enemy& enemy, const std::set<std::string>& bonus_tags) {
  std::string kind =
      fmt::format("{} {} {}", static_cast<int>(enemy.body), enemy.weight.value, enemy.flying);
  for (const std::string& tag : bonus_tags) kind += enemy.has_tag(tag) ? " +" + tag : "";
  return kind;
}

Geometry straight_ahead(double distance, Loadout loadout) {
  Geometry geometry;
  geometry.start_distances = Series({distance});
  geometry.loadouts = {std::move(loadout)};
  return geometry;
}

/// Without a module, and with each one that adds force, from where it does.
std::vector<Geometry> geometries_with_modules(const Plan& plan) {
  std::vector<Geometry> geometries{straight_ahead(usual_distance, {})};
  for (const Modifier& modifier : plan.modifiers) {
    if (!modifier.is_module || modifier.force_bonus == 0) continue;
    const double distance = modifier.beyond ? std::floor(*modifier.beyond) + 1 : usual_distance;
    geometries.push_back(straight_ahead(distance, {{&modifier}}));
  }
  return geometries;
}

/// `shown`, then the other names that a search may use.
JsonValue searchable(const std::string& shown, const Name& name) {
  JsonValue names{shown};
  for (const std::string& spelling : name.spellings()) {
    if (spelling != shown && spelling != name.id) names.push_back(spelling);
  }
  return names;
}

std::vector<LevelRun> runs_of(const SkillLevels& levels, const Enemy& enemy,
                              const ShiftResults& results, ShiftResults::Variant variant,
                              const Presenter& presenter) {
  return level_runs(levels, [&](const Skill& skill) {
    const Case row = results.find(skill, enemy, variant);
    if (row.answer == nullptr) return std::vector<Cell>();
    const Outcome outcome = row.answer->result.outcome;
    Cell cell;
    if (outcome == Outcome::moved || outcome == Outcome::arrived)
      cell = presenter.cell(field_named("summary").get(row), answer_decimals);
    cell.notes = row.answer->notes.without(enemy_notes | caveat_notes);
    return std::vector{cell};
  });
}

JsonValue outcomes_of(const Enemy& enemy, const std::vector<SkillLevels>& skills,
                      const ShiftResults& results, const Presenter& presenter) {
  const auto rank_of = [](const Skill* skill) { return skill->level ? skill->level->rank : 0; };
  JsonValue outcomes = JsonValue::array();
  if (enemy.body != Body::movable) return outcomes;
  for (std::size_t skill = 0; skill < skills.size(); ++skill) {
    for (std::size_t variant = 0; variant < results.variants().size(); ++variant) {
      for (const LevelRun& run :
           runs_of(skills[skill], enemy, results, results.variants()[variant], presenter)) {
        const Cell& cell = run.cells.front();
        outcomes.push_back(
            {skill, variant, rank_of(run.first), rank_of(run.last), run.label(presenter).text,
             cell.text,
             json_list(cell.notes.list(), [](Note note) { return word_for(note).name; })});
      }
    }
  }
  return outcomes;
}

}  // namespace

EnemyAnswers::EnemyAnswers(const Plan& plan, const std::vector<const TableSpec*>& tables)
    : plan_(plan) {
  std::set<const Skill*> skills;
  std::set<const Enemy*> enemies;
  for (const TableSpec* table : tables) {
    const Selection selection(plan, table->where);
    if (includes(table->columns, "weight"))
      skills.insert(selection.skills.begin(), selection.skills.end());
    if (includes(table->rows, "enemy") || includes(table->fields, "enemy"))
      enemies.insert(selection.enemies.begin(), selection.enemies.end());
  }
  if (skills.empty()) return;
  skills_.assign(skills.begin(), skills.end());
  std::set<std::string> bonus_tags;
  for (const Skill* skill : skills_) bonus_tags.insert(skill->bonus_tag);
  std::map<std::string, std::size_t> known;
  for (const Enemy* enemy : enemies) {
    if (enemy->is_stand_in || enemy->is_stage_only) continue;
    const auto [kind, is_new] = known.emplace(key_of_kind(*enemy, bonus_tags), kinds_.size());
    if (is_new) kinds_.push_back(enemy);
    places_[enemy] = kind->second;
  }
}

std::optional<std::size_t> EnemyAnswers::kind_of(const Enemy& enemy) const {
  const auto found = places_.find(&enemy);
  return found == places_.end() ? std::nullopt : std::optional(found->second);
}

JsonValue EnemyAnswers::json(Workers& workers) const {
  const std::vector<Geometry> geometries = geometries_with_modules(plan_);
  std::deque<Arena> arenas;
  const Filter everything;
  Selection selection(plan_, everything);
  selection.skills = skills_;
  selection.enemies = kinds_;
  selection.arenas.clear();
  for (const Geometry& geometry : geometries) {
    arenas.push_back({&geometry, nullptr, &plan_.ranges, nullptr, plan_.rules});
    selection.arenas.push_back(&arenas.back());
  }
  CaseBudget budget(plan_);
  const CaseSpace space(selection, budget);
  const ShiftResults results(space, workers);
  const Presenter presenter(selection, {&field_named("operator")}, Audience::readable);
  const std::vector<SkillLevels> skills = skills_in_reading_order(selection);

  const auto skill_json = [&](const SkillLevels& levels) {
    const Skill& skill = *levels.back();
    return JsonValue{{"owner", searchable(presenter.cell(value_of(skill.owner)).text, skill.owner)},
                     {"name", searchable(skill_title(skill, plan_.language), skill.name)},
                     {"slot", skill.slot.value_or(0)},
                     {"action", skill.shift.action}};
  };
  const auto kind_json = [&](const Enemy* enemy) {
    return JsonValue{{"verdict", JsonValue::array()},
                     {"outcomes", outcomes_of(*enemy, skills, results, presenter)}};
  };
  return {{"conditions", say(plan_.language, "shifts.open_ground"_phrase, usual_distance)},
          {"skills", json_list(skills, skill_json)},
          {"variants", json_list(results.variants(),
                                 [&](auto variant) { return results.label(variant).text; })},
          {"kinds", json_list(kinds_, kind_json)}};
}

}  // namespace arkshift

#include "pits/guide_section.hpp"

#include <algorithm>
#include <memory>

#include "core/falls/missions.hpp"
#include "pits/advice_wording.hpp"
#include "pits/fall_wording.hpp"
#include "pits/mission_wording.hpp"
#include "pits/stage_sweep.hpp"
#include "pits/stage_wording.hpp"
#include "query/skill_level.hpp"
#include "read/stage_groups.hpp"
#include "tables/markup.hpp"
#include "text/text.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {
namespace {

/// An arena with a geometry of its own, to ask what would change.
struct OwnArena : Arena {
  explicit OwnArena(const Arena& original) : Arena(original), own_geometry(*original.geometry) {
    own_geometry.loadouts.resize(1);
    geometry = &own_geometry;
  }
  OwnArena(const OwnArena&) = delete;
  OwnArena& operator=(const OwnArena&) = delete;

  Geometry own_geometry;
};

bool differs_by_mode(const Stage& stage) {
  const auto differs = [](const auto& items) {
    return std::ranges::any_of(items,
                               [](const auto& item) { return item.mode != StageMode::both; });
  };
  return differs(stage.enemies) || differs(stage.weight_bonuses) || differs(stage.bans) ||
         differs(stage.devices) || differs(stage.class_bans) ||
         (stage.waves && differs(stage.waves->spawns));
}

std::shared_ptr<const Arena> in_challenge_mode(const Arena& normal, const Plan& plan) {
  auto arena = std::make_shared<OwnArena>(normal);
  arena->own_geometry.is_challenge = true;
  arena->residents.clear();
  arena->find_residents(plan.stage_roster);
  arena->find_routes();
  std::erase_if(arena->strangers,
                [](const StageEnemy* enemy) { return enemy->mode == StageMode::normal; });
  for (const StageEnemy& enemy : normal.stage->enemies) {
    if (enemy.mode == StageMode::challenge && !plan.stage_roster.contains(&enemy))
      arena->strangers.push_back(&enemy);
  }
  return arena;
}

/// Those that could fall, and that no setup up to the advice's level counts.
std::vector<const Enemy*> left_over(const StageAdvice& advice) {
  std::vector<const Enemy*> left = advice.enemies;
  std::erase_if(left,
                [&](const Enemy* enemy) { return why_no_fall(*advice.arena, *enemy).has_value(); });
  for (const SkillAdvice& skill : advice.skills) {
    for (const EnemyAdvice& each : skill.enemies) {
      if (skill.loadout == advice.arena->geometry->loadouts.data() && each.counted != nullptr &&
          each.counted->level <= advice.highest)
        std::erase(left, each.best.enemy);
    }
  }
  return left;
}

std::vector<const Stage*> stages_of(const Selection& selection) {
  std::vector<const Stage*> stages;
  stages.reserve(selection.arenas.size());
  for (const Arena* arena : selection.arenas) stages.push_back(arena->stage);
  return stages;
}

/// How many enemies the stage sends, and whom it lets the player bring.
Cell terms_of(const StageAdvice& advice, Language language) {
  const Arena& arena = *advice.arena;
  std::vector<Cell> parts{
      sentence(language, "stage_page.sends"_phrase, arena.routes->all_traffic().spawns)};
  std::vector<Cell> banned;
  for (const ClassBan& ban : arena.stage->class_bans) {
    if (holds_in(ban.mode, arena.geometry->is_challenge))
      banned.push_back(sentence(language, word_for(class_words, ban.banned).label));
  }
  if (!banned.empty())
    parts.push_back(sentence(language, "stage_page.banned"_phrase,
                             joined(std::move(banned), list_separator.in(language))));
  if (arena.has_fixed_squad()) {
    parts.push_back(sentence(language, "stage_page.fixed_squad"_phrase));
  } else if (!advice.lines().empty()) {
    parts.push_back(
        sentence(language, "stage_page.up_to"_phrase, label_of(advice.highest, language)));
  }
  return joined(std::move(parts));
}

/// `weakened` has the numbers of the summary's lines that drop fewer in challenge mode.
Cell challenge_clause(const Stage& stage, const std::vector<std::string>& weakened,
                      std::size_t lines, Language language) {
  if (weakened.empty()) return sentence(language, "stage_page.challenge_alike"_phrase);
  const bool adds_weight =
      std::ranges::any_of(stage.weight_bonuses, [](const StageWeightBonus& bonus) {
        return bonus.mode == StageMode::challenge && bonus.add > 0;
      });
  const Phrase which = weakened.size() == 1       ? "stage_page.one_line"_phrase
                       : weakened.size() == lines ? "stage_page.every_line"_phrase
                                                  : "stage_page.some_lines"_phrase;
  return sentence(
      language,
      adds_weight ? "stage_page.challenge_heavier"_phrase : "stage_page.challenge_weakens"_phrase,
      say(language, which, join(weakened, list_separator.in(language))));
}

class TerminalSections : public SectionMarkup {
  std::string passage(const TableHead& head, const Passage& passage) const override {
    const auto line_of = [&](const Cell& cell) {
      std::string text = marked_up(head, cell, [](const Cell& part) {
        return part.address.empty() ? part.text : part.address;
      });
      for (const char* tag : {"<sup>", "</sup>", "<b>", "</b>"}) text = replace_all(text, tag, "");
      return text + "\n";
    };
    std::string text;
    for (const Cell& paragraph : passage.paragraphs) text += line_of(paragraph);
    for (std::size_t i = 0; i < passage.lines.size(); ++i)
      text +=
          (passage.is_numbered ? fmt::format("  {}. ", i + 1) : "  - ") + line_of(passage.lines[i]);
    return text;
  }

  std::string footnotes(const TableHead& head, Notes used) const override {
    std::string text;
    for (const auto& [mark, sentence] : footnotes_of(head, used))
      text += fmt::format("{} {}\n", mark, sentence);
    return text;
  }

  std::string collapsed(const std::string& /*caption*/,
                        const std::string& /*text*/) const override {
    return "";
  }
};

}  // namespace

/// The same stage and question in challenge mode.
struct GuideSections::Challenge {
  FallSearch search;
  StageAdvice advice = {};
  std::vector<std::string> weakened_lines = {};  // the numbers of those that drop fewer there
};

GuideSections::GuideSections(const TableSpec& spec, const Selection& selection)
    : spec_(spec),
      selection_(selection),
      plan_(*selection.plan),
      language_(plan_.language),
      labels_(stages_of(selection), language_, plan_.stage_groups),
      skills_(skills_by_level(selection)),
      has_one_geometry_(selection.arenas.front()->geometry == selection.arenas.back()->geometry) {}

std::vector<const Stage*> GuideSections::stages_without_pit() const {
  std::vector<const Stage*> stages;
  for (const Stage& stage : known_stages_without_pit()) stages.push_back(&stage);
  for (const Arena* arena : selection_.arenas) {
    if (!arena->has_pit()) stages.push_back(arena->stage);
  }
  return stages;
}

std::string GuideSections::heading_of(const Arena& arena) const {
  const std::string& heading = labels_.heading_of(*arena.stage);
  if (!has_one_geometry_)
    return heading + say(language_, "words.bracket"_phrase, arena.geometry->name);
  return arena.geometry->is_challenge
             ? say(language_, "stage_page.challenge_heading"_phrase, heading)
             : heading;
}

GuideSections::Upgrades GuideSections::upgrades_of(FallSearch& search,
                                                   const StageAdvice& advice) const {
  Upgrades upgrades;
  std::vector<const Enemy*> left = left_over(advice);
  if (left.empty()) return upgrades;
  const auto try_with = [&](FallSearch& own, const std::string& name, std::vector<Cell>& lines) {
    const StageAdvice more = advise_on_stage(own, skills_, left, SkillLevel{SkillLevel::highest});
    check_frames(own, plan_);
    const std::vector<const Enemy*> still_left = left_over(more);
    std::vector<const Enemy*> gained = std::exchange(left, still_left);
    std::erase_if(gained, [&](const Enemy* enemy) { return std::ranges::count(left, enemy) > 0; });
    if (gained.empty()) return;
    const AdviceWording wording(more, language_);
    const bool is_first_way = advice.lines().empty() && upgrades.clauses.empty();
    upgrades.clauses.push_back(
        sentence(language_, is_first_way ? "stage_page.only_gain"_phrase : "stage_page.gain"_phrase,
                 name, wording.names_of(gained)));
    for (const AdviceWording::Line& line : more.lines()) lines.push_back(wording.whole_line(line));
  };
  const auto try_each = [&](auto helps, std::vector<Cell>& lines) {
    for (const Modifier& modifier : plan_.modifiers) {
      if (!helps(modifier) || left.empty()) continue;
      OwnArena arena(*advice.arena);
      arena.own_geometry.loadouts.front().modifiers.push_back(&modifier);
      FallSearch own = search_of(selection_, arena, static_cast<double>(plan_.limits.cases));
      try_with(own, modifier.name.in(language_), lines);
    }
  };
  const Loadout& worn = advice.arena->geometry->loadouts.front();
  const bool is_squad_fixed = advice.arena->has_fixed_squad();
  if (!is_squad_fixed)
    try_with(search, say(language_, "stage_page.masteries"_phrase), upgrades.lines);
  if (!is_squad_fixed && std::ranges::none_of(worn.modifiers, &Modifier::is_module)) {
    try_each([](const Modifier& each) { return each.is_module && each.force_bonus != 0; },
             upgrades.lines);
    if (upgrades.clauses.empty() && !advice.lines().empty())
      upgrades.clauses.push_back(sentence(language_, "stage_page.no_gain"_phrase));
  }
  if (advice.arena->stage->board.map.has_ice() && !worn.freezes())
    try_each([](const Modifier& each) { return each.freezes; }, upgrades.frozen_lines);
  return upgrades;
}

std::vector<Cell> GuideSections::missions_of(FallSearch& search) const {
  const Arena& arena = search.arena();
  std::vector<Cell> missions;
  for (const Mission& mission : plan_.missions) {
    if (mission.stage_id != arena.stage->name.id) continue;
    Cell text = mission_sentence(mission, plan_, Cell::Page::of_stage);
    if (text.text.empty()) continue;
    const MissionAdvice way = advise_on_mission(search, skills_, mission);
    if (way.status == MissionAdvice::Status::done && way.drop) {
      text = joined(
          {text,
           sentence(language_, "stage_page.mission_way"_phrase,
                    setup_cell(*way.skill, *way.loadout, way.drop->notes, language_),
                    spot_label(*way.skill, *way.drop),
                    how_to_play(arena, *way.skill, *way.drop, way.drop->verdict, language_))});
    }
    missions.push_back(std::move(text));
  }
  return missions;
}

Cell GuideSections::absence_of_enemies(const Arena& arena) const {
  if (!arena.residents.empty())
    return sentence(language_, "stage_page.all_filtered"_phrase, spec_.name);
  if (!arena.strangers.empty()) return {};
  const bool has_some = std::ranges::any_of(arena.stage->enemies, [&](const StageEnemy& enemy) {
    return holds_in(enemy.mode, arena.geometry->is_challenge);
  });
  return sentence(language_,
                  has_some ? "stage_page.none_listed"_phrase : "stage_page.no_enemies"_phrase);
}

Cell GuideSections::planner_link(const Arena& arena) const {
  if (plan_.wiki.planner.empty()) return {};
  Cell link = as_cell(say(language_, "stage_page.planner"_phrase));
  link.address = plan_.wiki.planner + "#stage=";
  for (const char c : arena.stage->name.id) {
    link.address += is_ascii_alphanumeric(c) || c == '_' || c == '-'
                        ? std::string{c}
                        : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  if (arena.geometry->is_challenge) link.address += "&mode=challenge";
  return link;
}

TableSection GuideSections::section_of(FallSearch& search, const StageAdvice& advice,
                                       const Challenge* challenge) const {
  const Arena& arena = *advice.arena;
  const AdviceWording wording(advice, language_);
  TableSection section;
  section.heading = heading_of(arena);
  section.subject = &arena.stage->name;
  section.arena = &arena;

  Passage summary{.paragraphs = {advice.enemies.empty() ? absence_of_enemies(arena)
                                                        : terms_of(advice, language_)},
                  .is_numbered = true};
  Passage rest{.caption = say(language_, "stage_page.other_skills"_phrase), .is_collapsed = true};
  for (const AdviceWording::Line& line : advice.lines()) {
    const Setup& first = *line.front();
    const Cell& text = summary.lines.emplace_back(wording.short_line(line));
    section.marks.emplace(
        tile_under(first.position),
        fmt::format("{}{}", summary.lines.size(), first.skill->trap ? "" : arrow_of(first.facing)));
    if (Cell whole = wording.whole_line(line); whole.text != text.text)
      rest.lines.push_back(
          sentence(language_, "stage_page.in_full"_phrase, summary.lines.size(), whole));
  }
  for (const AdviceWording::Line& line : advice.other_lines())
    rest.lines.push_back(wording.whole_line(line));
  constexpr std::size_t few_enemies = 12;
  const bool shows_verdicts = summary.lines.empty() && advice.enemies.size() <= few_enemies;
  if (summary.lines.empty() && (!advice.skills.empty() || !shows_verdicts))
    summary.paragraphs.push_back(arena.has_fixed_squad()
                                     ? sentence(language_, "stage_page.no_setup_of_squad"_phrase)
                                     : sentence(language_, "stage_page.no_setup"_phrase,
                                                label_of(advice.highest, language_)));

  Upgrades upgrades = upgrades_of(search, advice);
  Passage in_challenge{.caption = say(language_, "stage_page.challenge"_phrase),
                       .is_collapsed = true};
  if (challenge != nullptr) {
    const AdviceWording there(challenge->advice, language_);
    for (const AdviceWording::Line& line : challenge->advice.lines())
      in_challenge.lines.push_back(there.short_line(line));
    if (std::ranges::equal(in_challenge.lines, summary.lines, {}, &Cell::text, &Cell::text))
      in_challenge.lines.clear();
    if (!summary.lines.empty())
      upgrades.clauses.push_back(challenge_clause(*arena.stage, challenge->weakened_lines,
                                                  summary.lines.size(), language_));
  }

  Passage remarks{.paragraphs = {joined(std::move(upgrades.clauses),
                                        "stage_page.between_sentences"_phrase.in(language_))}};
  Passage enemies{.caption = say(language_, "stage_page.enemies"_phrase),
                  .is_collapsed = true,
                  .paragraphs = {wording.roll_call()}};
  std::ranges::move(wording.verdicts(),
                    std::back_inserter((shows_verdicts ? summary : enemies).paragraphs));
  std::ranges::move(missions_of(search), std::back_inserter(remarks.paragraphs));
  std::ranges::move(wording.doubts(), std::back_inserter(remarks.paragraphs));
  remarks.paragraphs.push_back(planner_link(arena));

  section.add(std::move(summary));
  section.add(std::move(remarks));
  section.add(std::move(rest));
  section.add({.caption = say(language_, "stage_page.upgrades"_phrase),
               .is_collapsed = true,
               .lines = std::move(upgrades.lines)});
  section.add({.caption = say(language_, "stage_page.frozen"_phrase),
               .is_collapsed = true,
               .lines = std::move(upgrades.frozen_lines)});
  section.add(std::move(in_challenge));
  section.add(std::move(enemies));
  return section;
}

std::vector<TableSection> GuideSections::sections_of(FallSearch& search,
                                                     const StageAdvice& advice) const {
  const Arena& arena = *advice.arena;
  const std::vector<std::string> normal_choices{"", "normal", "普通"};
  const std::vector<std::string> challenge_choices{"challenge", "突袭"};
  const bool asks_about_mode = has_one_geometry_ && !arena.geometry->is_challenge;
  if (!asks_about_mode || !differs_by_mode(*arena.stage)) {
    TableSection section = section_of(search, advice, nullptr);
    section.choices = challenge_choices;
    section.choices.insert(
        section.choices.end(), normal_choices.begin(),
        has_one_geometry_ && !asks_about_mode ? normal_choices.begin() + 1 : normal_choices.end());
    return {std::move(section)};
  }

  const std::shared_ptr<const Arena> harder = in_challenge_mode(arena, plan_);
  Challenge challenge{search_of(selection_, *harder, static_cast<double>(plan_.limits.cases))};
  std::vector<const Enemy*> enemies = selected_walkers(selection_, *harder);
  challenge.advice = advise_on_stage(challenge.search, skills_, enemies, spec_.level);
  std::erase_if(enemies,
                [&](const Enemy* enemy) { return why_no_fall(*harder, *enemy).has_value(); });
  int number = 0;
  for (const AdviceWording::Line& line : advice.lines()) {
    const Setup& normal = *line.front();
    ++number;
    const auto is_as_good = [&](const Setup& setup) {
      return Spot(setup) == Spot(normal) && setup.dropped >= normal.dropped;
    };
    if (!harder->allows(*normal.skill) ||
        std::ranges::none_of(
            setups_of(challenge.search, *normal.skill, enemies, harder->geometry->loadouts.front()),
            is_as_good))
      challenge.weakened_lines.push_back(std::to_string(number));
  }
  std::vector<TableSection> sections{section_of(search, advice, &challenge)};
  sections.front().choices = normal_choices;
  if (spec_.is_template()) {
    TableSection& second =
        sections.emplace_back(section_of(challenge.search, challenge.advice, nullptr));
    second.choices = challenge_choices;
    second.own_arena = harder;
  }
  check_frames(challenge.search, plan_);
  return sections;
}

std::string summary_text(const TableSection& section, Language language) {
  TableHead head;
  head.language = language;
  return section.heading + "\n" + TerminalSections().body_of(head, section);
}

}  // namespace arkshift

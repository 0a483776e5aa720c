#include "pits/stage_wording.hpp"

#include <utility>

#include "tables/possible_notes.hpp"
#include "text/number_text.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

std::string conditions_in(const Arena& arena, Language language) {
  const Geometry& geometry = *arena.geometry;
  std::string text = say(language, arena.stage == nullptr  ? "atlas.custom_map"_phrase
                                   : geometry.is_challenge ? "atlas.challenge_mode"_phrase
                                                           : "atlas.normal_mode"_phrase);
  std::vector<std::string> modifiers;
  for (const Modifier* modifier : geometry.loadouts.front().modifiers)
    modifiers.push_back(modifier->name.in(language));
  if (geometry.loadouts.size() > 1) {
    text += say(language, "atlas.alternatives"_phrase);
  } else if (!modifiers.empty()) {
    text +=
        say(language, "atlas.with_modifiers"_phrase, join(modifiers, list_separator.in(language)));
  } else if (geometry.force_bonuses[0] == 0) {
    text += say(language, "atlas.no_module"_phrase);
  }
  if (geometry.force_bonuses[0] != 0)
    text += say(language, "atlas.force"_phrase, geometry.force_bonuses[0]);
  if (geometry.weight_bonuses[0] != 0)
    text += say(language, "atlas.weight"_phrase, geometry.weight_bonuses[0]);
  if (!geometry.assists.empty()) text += say(language, "atlas.assists"_phrase);
  return text + say(language, "words.full_stop"_phrase);
}

}  // namespace

std::string tile_label(Vec2 tile, int decimals) {
  return fmt::format("({},{})", plain_text(tile.x, decimals), plain_text(tile.y, decimals));
}

std::string_view arrow_of(Facing facing) {
  constexpr std::array<std::string_view, 4> arrows{"→", "←", "↑", "↓"};
  return arrows[static_cast<std::size_t>(facing)];
}

std::string spot_label(const Spot& spot) {
  return tile_label(spot.position).append(arrow_of(spot.facing));
}

std::string conditions_of(const Selection& selection, bool names_geometries) {
  std::vector<std::string> sentences;
  const Geometry* previous = nullptr;
  for (const Arena* arena : selection.arenas) {
    if (std::exchange(previous, arena->geometry) == arena->geometry) continue;
    sentences.push_back((names_geometries ? arena->geometry->name + ": " : "") +
                        conditions_in(*arena, selection.plan->language));
  }
  return join(sentences, " ");
}

Notes doubts_about(const Enemy& enemy) {
  return enemy.caveat | enemy.play_caveat |
         (enemy.assumed & Notes{Note::weight, Note::body, Note::flying});
}

Notes possible_fall_notes(const Selection& selection) {
  Notes notes =
      possible_notes(selection, field_named("outcome").relevant_notes) | Notes{Note::move_speed};
  for (const Enemy* enemy : selection.enemies) notes |= enemy->play_caveat;
  return notes;
}

Cell strangers_cell(const Arena& arena, const Presenter& presenter, Language language) {
  std::vector<Cell> cells;
  cells.reserve(arena.strangers.size());
  for (const StageEnemy* enemy : arena.strangers)
    cells.push_back(Cell::of_text(enemy->name.in(language)));
  return presenter.list(std::move(cells));
}

}  // namespace arkshift

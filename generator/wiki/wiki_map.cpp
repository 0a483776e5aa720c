#include "wiki/wiki_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/routes/route_map.hpp"
#include "text/escaping.hpp"
#include "text/text.hpp"
#include "text/words.hpp"

namespace arkshift {
namespace {

/// How a kind of tile is drawn. The signs are for those who cannot tell the colours apart.
struct Paint {
  std::string_view colour;
  std::string_view sign;
  Phrase meaning;
};

enum class MapTile { pit, spawn, goal, ground, high_ground, closed_ground, wall };
constexpr auto paints = std::to_array<Paint>({
    {"#222", "×", "templates.map_pit"_phrase},
    {"#f99", "▲", "templates.map_spawn"_phrase},
    {"#9cf", "■", "templates.map_goal"_phrase},
    {"#fff", "", "templates.map_ground"_phrase},
    {"#bdb", "", "templates.map_high_ground"_phrase},
    {"#ddd", "", "templates.map_closed_ground"_phrase},
    {"#999", "", "templates.map_wall"_phrase},
});

const Paint& paint_of(MapTile kind) { return paints[static_cast<std::size_t>(kind)]; }

std::string colours_of(MapTile kind) {
  return fmt::format("background:{}{}", paint_of(kind).colour,
                     kind == MapTile::pit ? ";color:#fff" : "");
}

MapTile kind_at(const Arena& arena, TileIndex tile) {
  const Stage& stage = *arena.stage;
  const auto is_in = [&](const std::vector<TileIndex>& tiles) {
    return std::find(tiles.begin(), tiles.end(), tile) != tiles.end();
  };
  if (stage.board.map.at(tile) == Tile::pit) return MapTile::pit;
  if (stage.waves && is_in(stage.waves->spawn_tiles)) return MapTile::spawn;
  if (stage.waves && is_in(stage.waves->goal_tiles)) return MapTile::goal;
  const bool can_stand = stage.can_deploy(Deploy::any, tile, arena.geometry->is_challenge);
  if (stage.board.map.at(tile) == Tile::solid)
    return can_stand ? MapTile::high_ground : MapTile::wall;
  return can_stand ? MapTile::ground : MapTile::closed_ground;
}

constexpr std::string_view mark_style = "display:inline-block;background:#fd3;font-weight:bold";
constexpr std::string_view route_sign = "·";

std::string map_cell(const Arena& arena, const std::multimap<TileIndex, std::string>& marks,
                     TileIndex tile, MapTile kind) {
  constexpr std::array<std::string_view, 4> sides{"right", "left", "top", "bottom"};  // as Facing
  std::string style = kind == MapTile::wall ? "" : colours_of(kind);
  for (const Fence& fence : arena.stage->board.map.fences) {
    if (fence.tile == tile)
      style += fmt::format(";border-{}:3px solid", sides[static_cast<std::size_t>(fence.side)]);
  }
  std::vector<std::string> signs;
  for (auto [mark, end] = marks.equal_range(tile); mark != end; ++mark)
    signs.push_back(fmt::format("<span style=\"{}\">{}</span>", mark_style, mark->second));
  if (const int bonus = arena.force_bonus_at(tile.centre()); bonus != 0)
    signs.push_back(fmt::format("<small>{:+}</small>", bonus));
  if (signs.empty()) {
    const bool is_on_route = arena.routes && !arena.routes->points_on(tile).empty();
    signs.emplace_back(paint_of(kind).sign.empty() && is_on_route ? route_sign
                                                                  : paint_of(kind).sign);
  }
  return fmt::format("|{}{}\n", style.empty() ? "" : "style=\"" + style + "\"|",
                     join(signs, "<br />"));
}

std::string map_key(const Arena& arena, const std::set<MapTile>& kinds, bool has_marks,
                    Language language) {
  std::vector<std::string> key;
  const auto add = [&](std::string_view style, std::string_view sign, Phrase meaning) {
    key.push_back(fmt::format(
        "<span style=\"white-space:nowrap\"><span style=\"color:#222;{};display:inline-block;"
        "min-width:1.3em;line-height:1.2;text-align:center;border:1px solid #aaa\">{}</span> "
        "{}</span>",
        style, sign.empty() ? "&nbsp;" : sign, wiki_text(meaning.in(language))));
  };
  if (has_marks) add(mark_style, "1↓", "templates.map_spot"_phrase);
  for (const MapTile kind : kinds)
    add(colours_of(kind), paint_of(kind).sign, paint_of(kind).meaning);
  add(colours_of(MapTile::ground), route_sign, "templates.map_route"_phrase);
  if (!arena.stage->force_bonuses.empty())
    add(colours_of(MapTile::ground),
        fmt::format("{:+}", arena.stage->force_bonuses.begin()->second),
        "templates.map_bonus"_phrase);
  if (!arena.stage->board.map.fences.empty())
    key.push_back(wiki_text(say(language, "templates.map_fence"_phrase)));
  return "<div style=\"font-size:80%\">" + join(key, " &ensp;") + "</div>\n";
}

}  // namespace

std::string wiki_map(const Arena& arena, const std::multimap<TileIndex, std::string>& marks,
                     Language language) {
  const TileMap& map = arena.stage->board.map;
  constexpr std::string_view axis =
      "!style=\"background:#eee;font-weight:normal;text-align:center;";
  // A tile is 2.4em wide, and on a phone shrinks to no less than 1.6.
  std::string text = fmt::format(
      "{{| "
      "style=\"display:table;table-layout:fixed;width:100%;min-width:{:.0f}em;max-width:{:.0f}em;"
      "border-collapse:separate;border-spacing:1px;background:#bbb;text-align:center;line-height:1;"
      "white-space:nowrap;font-size:85%;color:#222;margin:.3em 0\" cellpadding=\"0\"\n",
      1.6 * (map.width + 1), 2.4 * (map.width + 1));
  std::set<MapTile> kinds;
  for (int y = map.height - 1; y >= 0; --y) {
    text +=
        fmt::format("|- style=\"{}\"\n{}height:2.1em\"|{}\n", colours_of(MapTile::wall), axis, y);
    for (int x = 0; x < map.width; ++x)
      text += map_cell(arena, marks, {x, y}, *kinds.insert(kind_at(arena, {x, y})).first);
  }
  text += "|- style=\"background:#eee\"\n|\n";
  for (int x = 0; x < map.width; ++x) text += fmt::format("|{}\n", x);
  return text + "|}\n" + map_key(arena, kinds, !marks.empty(), language);
}

}  // namespace arkshift

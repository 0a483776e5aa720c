#include "wiki/wiki_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/routes/route_map.hpp"
#include "pits/stage_wording.hpp"
#include "text/escaping.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

/// How a kind of tile is drawn. The signs are for those who cannot tell the colours apart.
struct Paint {
  std::string_view colour;
  std::string_view sign;
  Phrase meaning;
};

enum class MapTile { pit, spawn, goal, route, ground, high_ground, wall };
constexpr auto paints = std::to_array<Paint>({
    {"#222", "×", "templates.map_pit"_phrase},
    {"#f99", "▲", "templates.map_spawn"_phrase},
    {"#9cf", "■", "templates.map_goal"_phrase},
    {"#fe9", "·", "templates.map_route"_phrase},
    {"#fff", "", "templates.map_ground"_phrase},
    {"#bdb", "", "templates.map_high_ground"_phrase},
    {"#aaa", "", "templates.map_wall"_phrase},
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
  if (stage.board.map.at(tile) == Tile::solid)
    return stage.board.can_deploy(Deploy::any, tile) ? MapTile::high_ground : MapTile::wall;
  return arena.routes && !arena.routes->points_on(tile).empty() ? MapTile::route : MapTile::ground;
}

std::string map_cell(const StageFigure& figure, TileIndex tile, MapTile kind) {
  constexpr std::array<std::string_view, 4> sides{"right", "left", "top", "bottom"};  // as Facing
  std::string style = kind == MapTile::wall ? "" : colours_of(kind);
  for (const Fence& fence : figure.arena->stage->board.map.fences) {
    if (fence.tile == tile)
      style += fmt::format(";border-{}:3px solid", sides[static_cast<std::size_t>(fence.side)]);
  }
  std::string sign;
  for (const Spot& spot : figure.spots) {
    if (tile_under(spot.position) == tile) sign += arrow_of(spot.facing);
  }
  return fmt::format("|{}{}\n", style.empty() ? "" : "style=\"" + style + "\"|",
                     sign.empty() ? paint_of(kind).sign : sign);
}

}  // namespace

std::string wiki_map(const StageFigure& figure, Language language) {
  const TileMap& map = figure.arena->stage->board.map;
  constexpr std::string_view axis = "!style=\"background:#eee;padding:0;text-align:center;";
  std::string text =
      "{| style=\"border-collapse:separate;border-spacing:1px;text-align:center;line-height:1;"
      "font-size:85%;color:#222;margin:.5em 0\" cellpadding=\"0\"\n";
  std::set<MapTile> kinds;
  for (int y = map.height - 1; y >= 0; --y) {
    text +=
        fmt::format("|- style=\"{}\"\n{}height:2.2em\"|{}\n", colours_of(MapTile::wall), axis, y);
    for (int x = 0; x < map.width; ++x)
      text += map_cell(figure, {x, y}, *kinds.insert(kind_at(*figure.arena, {x, y})).first);
  }
  text += "|-\n|\n";
  for (int x = 0; x < map.width; ++x) text += fmt::format("{}min-width:2.2em\"|{}\n", axis, x);

  std::vector<std::string> key;
  for (const MapTile kind : kinds) {
    const Paint& paint = paint_of(kind);
    key.push_back(fmt::format(
        "<span style=\"color:#222;{};display:inline-block;width:1.4em;text-align:center;"
        "border:1px solid #aaa\">{}</span>&nbsp;{}",
        colours_of(kind), paint.sign.empty() ? "&nbsp;" : paint.sign,
        wiki_text(paint.meaning.in(language))));
  }
  if (!map.fences.empty()) key.push_back(wiki_text(say(language, "templates.map_fence"_phrase)));
  if (!figure.spots.empty()) key.push_back(wiki_text(say(language, "templates.map_spot"_phrase)));
  return fmt::format("{}|}}\n<small>{}</small>\n\n", text, join(key, " &ensp;"));
}

}  // namespace arkshift

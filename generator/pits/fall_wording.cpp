#include "pits/fall_wording.hpp"

#include "pits/stage_wording.hpp"
#include "text/number_text.hpp"
#include "text/text.hpp"

namespace arkshift {

Phrase phrase_for(NoFallReason reason) {
  constexpr auto phrases = std::to_array<Phrase>(
      {"falls.no_range"_phrase, "falls.no_route"_phrase, "falls.flies"_phrase,
       "falls.immune"_phrase, "falls.static"_phrase, "falls.out_of_reach"_phrase,
       "falls.too_heavy"_phrase, "falls.no_pit_on_the_way"_phrase, "falls.protected_unit"_phrase,
       "falls.banned_class"_phrase, "falls.not_in_squad"_phrase});
  static_assert(phrases.size() == static_cast<std::size_t>(NoFallReason::not_in_squad) + 1);
  return phrases[static_cast<std::size_t>(reason)];
}

Phrase phrase_for(Cue cue, const Skill& skill) {
  const bool is_aimed = skill.is_aimed_by_player();
  const bool is_passive = is_aimed && skill.activation == Activation::passive;
  switch (cue) {
    case Cue::blocked:
      return is_aimed ? "falls.blocked_manual"_phrase : "falls.blocked_automatic"_phrase;
    case Cue::trap:
      return "falls.trap"_phrase;
    case Cue::blocked_or_passing:
      return is_aimed ? "falls.blocked_or_passing_manual"_phrase
                      : "falls.any_time_automatic"_phrase;
    case Cue::any_time:
      return is_passive ? "falls.any_time_passive"_phrase
             : is_aimed ? "falls.any_time_manual"_phrase
                        : "falls.any_time_automatic"_phrase;
    case Cue::window:
      return is_passive ? "falls.window_passive"_phrase : "falls.window_manual"_phrase;
    case Cue::some_points:
      return is_aimed ? "falls.some_points_manual"_phrase : "falls.some_points_automatic"_phrase;
    case Cue::close_call:
      break;
  }
  return "falls.close_call"_phrase;
}

std::string spot_label(const Skill& skill, const Spot& spot) {
  return skill.trap ? tile_label(spot.position) : spot_label(spot);
}

std::string how_to_play(const Arena& arena, const Skill& skill, const Spot& spot,
                        const Verdict& verdict, Language language) {
  const Phrase cue = phrase_for(verdict.cue, skill);
  // Rounded down, so that all of the time that we name works.
  const double seconds =
      std::floor(verdict.window_seconds.value_or(0) * 10 + length_tolerance) / 10;
  std::vector<std::string> parts{
      verdict.cue == Cue::window
          ? say(language, cue, plain_text(seconds, 1), tile_label(verdict.window_start, 1))
          : say(language, cue, tile_label(verdict.target, 1))};
  if (skill.lasts && !skill.is_cannon())
    parts.push_back(say(language, "falls.while_it_lasts"_phrase));
  const std::optional<TileIndex> beside = tile_for_summoner(arena, skill, spot);
  for (const Need need : verdict.needs.list()) {
    parts.push_back(need == Need::weedy && beside
                        ? say(language, "falls.summoner_tile"_phrase, skill.summoner.in(language),
                              tile_label(beside->centre()))
                        : say(language, word_for(need_words, need).label));
  }
  return join(parts, "falls.separator"_phrase.in(language));
}

std::string how_to_play(const Arena& arena, const Setup& setup, Language language) {
  std::vector parts{how_to_play(arena, *setup.skill, setup, setup.verdict, language)};
  if (setup.blocks_others) parts.push_back(say(language, "falls.blocks_others"_phrase));
  return join(parts, "falls.separator"_phrase.in(language));
}

std::string devices_remark(const Arena& arena, Language language) {
  std::map<std::string, std::vector<std::string>> tiles_by_name;
  for (const Device& device : arena.devices_by_routes())
    tiles_by_name[device.name.in(language) == device.name.id
                      ? say(language, "falls.nameless_device"_phrase)
                      : device.name.in(language)]
        .push_back(tile_label(device.tile.centre()));
  std::vector<std::string> devices;
  devices.reserve(tiles_by_name.size());
  for (const auto& [name, tiles] : tiles_by_name)
    devices.push_back(say(language, "falls.device_at"_phrase, name, join(tiles, " ")));
  if (!devices.empty())
    return say(language, "falls.devices"_phrase, join(devices, list_separator.in(language)));
  return arena.stage->has_devices && arena.stage->devices.empty()
             ? say(language, "falls.unnamed_devices"_phrase)
             : "";
}

}  // namespace arkshift

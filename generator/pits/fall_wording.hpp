#pragma once

#include "core/falls/setups.hpp"
#include "text/words.hpp"

namespace arkshift {

// A fall in a player's words, the same wherever it is printed.

inline constexpr std::array<Word, 3> certainty_words{{
    {"sure", "falls.sure"_phrase},
    {"timed", "falls.timed"_phrase},
    {"chance", "falls.chance"_phrase},
}};
inline constexpr std::array<Word, 5> need_words{{
    {"revealed", "falls.need_revealed"_phrase},
    {"trigger", "falls.need_trigger"_phrase},
    {"weedy", "falls.need_weedy"_phrase},
    {"deployment", "falls.need_deployment"_phrase},
    {"luck", "falls.need_luck"_phrase},
}};

/// In a few words, such as "flies".
Phrase phrase_for(NoFallReason reason);
/// A window's phrase takes its seconds and its start, and `some_points` takes the target.
Phrase phrase_for(Cue cue, const Skill& skill);

/// "(3,2)→", or a trap's "(3,2)".
std::string spot_label(const Skill& skill, const Spot& spot);
/// When to trigger it, how sure it is, and what else it needs.
std::string how_to_play(const Arena& arena, const Skill& skill, const Spot& spot,
                        const Verdict& verdict, Language language);
std::string how_to_play(const Arena& arena, const Setup& setup, Language language);
/// A sentence that names the devices on or beside a route; empty if there are none.
std::string devices_remark(const Arena& arena, Language language);

}  // namespace arkshift

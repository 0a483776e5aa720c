#pragma once

#include <array>

#include "core/model/skill.hpp"
#include "text/words.hpp"

// The words of configs and tables, each in the order of the enum that it stands for.
namespace arkshift {

inline constexpr std::array<Word, 4> language_words{{
    {"en", "words.english"_phrase, "global|en_US"},
    {"zh", "words.chinese"_phrase, "cn|zh_CN"},
    {"ja", "words.japanese"_phrase, "jp|ja_JP"},
    {"ko", "words.korean"_phrase, "kr|ko_KR"},
}};
inline constexpr Vocabulary table_language_words = Vocabulary(language_words).first(2);

inline constexpr std::array<Phrase, 4> server_labels{
    {"words.global"_phrase, "words.cn"_phrase, "words.jp"_phrase, "words.kr"_phrase}};

inline constexpr std::array<Word, 2> action_words{{
    {"push", "words.push"_phrase},
    {"pull", "words.pull"_phrase},
}};

inline constexpr std::array<Word, 5> direction_words{{
    {"directional", "words.directional"_phrase},
    {"relative", "words.relative"_phrase},
    {"inward", "words.inward"_phrase},
    {"facing", "words.facing"_phrase},
    {"fixed", "words.fixed"_phrase},
}};

inline constexpr std::array<Word, 2> timing_words{{
    {"projectile", "words.projectile"_phrase},
    {"effect", "words.effect"_phrase},
}};

inline constexpr std::array<Word, 2> on_arrival_words{{
    {"hold", "words.hold"_phrase},
    {"release", "words.release"_phrase},
}};

inline constexpr std::array<Word, 5> ease_words{{
    {"linear", "words.linear"_phrase},
    {"quad", "words.quad"_phrase},
    {"cubic", "words.cubic"_phrase},
    {"quart", "words.quart"_phrase},
    {"quint", "words.quint"_phrase},
}};

inline constexpr std::array<Word, 3> deploy_words{{
    {"melee", "words.melee"_phrase},
    {"ranged", "words.ranged"_phrase},
    {"any", "words.any"_phrase, "all"},
}};

inline constexpr std::array<Word, 8> class_words{{
    {"vanguard", "operators.vanguard"_phrase},
    {"guard", "operators.guard"_phrase},
    {"defender", "operators.defender"_phrase},
    {"sniper", "operators.sniper"_phrase},
    {"caster", "operators.caster"_phrase},
    {"medic", "operators.medic"_phrase},
    {"supporter", "operators.supporter"_phrase},
    {"specialist", "operators.specialist"_phrase},
}};

inline constexpr std::array<Word, 3> activation_words{{
    {"automatic", "operators.automatic"_phrase, "auto"},
    {"manual", "operators.manual"_phrase},
    {"passive", "operators.passive"_phrase},
}};

inline constexpr std::array<Word, 4> damage_type_words{{
    {"physical", "words.physical"_phrase},
    {"arts", "words.arts"_phrase},
    {"true", "words.true_damage"_phrase},
    {"mixed", "words.mixed_damage"_phrase},
}};

inline constexpr Vocabulary single_damage_type_words = Vocabulary(damage_type_words).first(3);

inline constexpr std::array<Word, 3> body_words{{
    {"movable", "words.movable"_phrase},
    {"static", "words.static"_phrase},
    {"immune", "words.immune"_phrase},
}};

inline constexpr std::array<Word, 3> rank_words{{
    {"normal", "words.normal"_phrase},
    {"elite", "words.elite"_phrase},
    {"boss", "words.boss"_phrase, "leader"},
}};

inline constexpr std::array<Word, 4> facing_words{{
    {"right", "words.right"_phrase},
    {"left", "words.left"_phrase},
    {"up", "words.up"_phrase},
    {"down", "words.down"_phrase},
}};

inline constexpr std::array<Word, 6> outcome_words{{
    {"immune", "words.immune"_phrase},
    {"too_heavy", "words.too_heavy"_phrase},
    {"static", "words.static"_phrase},
    {"fell", "words.fell"_phrase},
    {"arrived", "words.arrived"_phrase},
    {"moved", "words.moved"_phrase},
}};

inline constexpr std::array<Word, 2> rule_set_words{{
    {"documented", "words.documented"_phrase},
    {"client", "words.client"_phrase},
}};

/// From force -1 up, as skill descriptions word it.
inline constexpr int lowest_worded_force = -1;
inline constexpr std::array<Word, 7> force_words{{
    {"very slightly", "words.very_slightly"_phrase},
    {"slightly", "words.slightly"_phrase},
    {"moderately", "words.moderately"_phrase},
    {"significantly", "words.significantly"_phrase},
    {"greatly", "words.greatly"_phrase},
    {"大力+1", {}},
    {"特大力", {}},
}};

}  // namespace arkshift

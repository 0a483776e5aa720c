#pragma once

#include <array>

#include "input/words.hpp"

// The words of configs and tables, each in the order of the enum that it stands for.
namespace arkshift {

enum class Deploy { melee, ranged, any };

inline constexpr std::array<Word, 4> language_words{{
    {"en", {"English", "英语"}, "global|en_US|英文|国际服"},
    {"zh", {"Chinese", "中文"}, "cn|zh_CN|国服"},
    {"ja", {"Japanese", "日语"}, "jp|ja_JP|日服"},
    {"ko", {"Korean", "韩语"}, "kr|ko_KR|韩服"},
}};
inline constexpr Vocabulary table_language_words = Vocabulary(language_words).first(2);

inline constexpr std::array<Phrase, 4> server_labels{
    {{"Global", "国际服"}, {"CN", "国服"}, {"JP", "日服"}, {"KR", "韩服"}}};

inline constexpr std::array<Word, 2> action_words{{
    {"push", {"push", "推"}, "推动|推开|推力"},
    {"pull", {"pull", "拉"}, "拉动|拖拽|拉力"},
}};

inline constexpr std::array<Word, 5> direction_words{{
    {"directional", {"directional", "方向力"}},
    {"relative", {"relative", "径向力"}},
    {"inward", {"inward", "向心力"}},
    {"facing", {"facing", "沿朝向"}},
    {"fixed", {"fixed", "固定方向"}},
}};

inline constexpr std::array<Word, 2> timing_words{{
    {"projectile", {"projectile", "弹道类"}, "弹道"},
    {"effect", {"effect", "特效类"}, "特效"},
}};

inline constexpr std::array<Word, 2> on_arrival_words{{
    {"hold", {"hold", "保持"}},
    {"release", {"release", "松开"}},
}};

inline constexpr std::array<Word, 5> ease_words{{
    {"linear", {"linear", "线性"}},
    {"quad", {"quad", "二次"}},
    {"cubic", {"cubic", "三次"}},
    {"quart", {"quart", "四次"}},
    {"quint", {"quint", "五次"}},
}};

inline constexpr std::array<Word, 3> deploy_words{{
    {"melee", {"melee", "近战位"}, "近战"},
    {"ranged", {"ranged", "远程位"}, "远程"},
    {"any", {"any", "任意"}, "all"},
}};

inline constexpr std::array<Word, 3> body_words{{
    {"movable", {"movable", "可位移"}},
    {"static", {"static", "静态刚体"}},
    {"immune", {"immune", "失衡免疫"}},
}};

inline constexpr std::array<Word, 3> rank_words{{
    {"normal", {"normal", "普通"}},
    {"elite", {"elite", "精英"}},
    {"boss", {"boss", "领袖"}, "leader"},
}};

inline constexpr std::array<Word, 4> facing_words{{
    {"right", {"right", "右"}, "向右"},
    {"left", {"left", "左"}, "向左"},
    {"up", {"up", "上"}, "向上"},
    {"down", {"down", "下"}, "向下"},
}};

inline constexpr std::array<Word, 6> outcome_words{{
    {"immune", {"immune", "失衡免疫"}},
    {"too_heavy", {"too heavy", "过重"}},
    {"static", {"static", "静态刚体"}},
    {"fell", {"fell", "坠落"}},
    {"arrived", {"arrived", "拉至身前"}},
    {"moved", {"moved", "位移"}},
}};

inline constexpr std::array<Word, 2> rule_set_words{{
    {"documented", {"documented", "文献"}},
    {"client", {"client", "客户端"}},
}};

/// From force -1 up, as skill descriptions word it.
inline constexpr int lowest_worded_force = -1;
inline constexpr std::array<Word, 7> force_words{{
    {"very slightly", {"very slightly", "微小力"}, "微小力度"},
    {"slightly", {"slightly", "小力"}, "小力度"},
    {"moderately", {"moderately", "中力"}, "中等力度"},
    {"significantly", {"significantly", "较大力"}, "较大力度"},
    {"greatly", {"greatly", "大力"}, "大力度"},
    {"大力+1", {}},
    {"特大力", {}},
}};

}  // namespace arkshift

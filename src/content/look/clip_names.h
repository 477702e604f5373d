/// The clips that the game plays. `docs/animation.md` says when.
#pragma once

#include <array>
#include <string_view>

namespace cinderpath {

constexpr auto clipNames = std::to_array<std::string_view>(
    {"ready", "rest",    "talk",  "turn",  "walk",     "run",     "attack",     "second_attack",
     "hit",   "pick_up", "use",   "die",   "stunned",  "open",    "slanted",    "crouch",
     "sneak", "swim",    "tread", "dive",  "take_off", "air",     "dodge",      "kick",
     "land",  "fall",    "climb", "ride",  "sleep",    "dormant", "search",     "drink",
     "rise",  "sweep",   "lunge", "shout", "whirl",    "loose",   "loose_wide", "loose_high",
     "toss",  "flick",   "stamp", "cast",  "invoke"});

}  // namespace cinderpath

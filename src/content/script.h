/// What a tagged pawn does while nothing alarms it: a list of actions, with its places resolved.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/ticks.h"
#include "core/vec2.h"

namespace cinderpath {

enum class Verb : std::uint8_t {
    GoTo,
    Patrol,
    Face,
    Wait,
    WaitFor,
    Say,
    Signal,
    Ambush,
    Use,
    Follow,
    Repeat,
};
constexpr std::array<std::string_view, 11> verbNames{"go_to",    "patrol", "face",   "wait",
                                                     "wait_for", "say",    "signal", "ambush",
                                                     "use",      "follow", "repeat"};

struct ScriptAction {
    Verb verb{};

    /// One for `GoTo` and `Face`, and more for `Patrol`.
    std::vector<Vec2> points;

    /// What is said, or the name of a signal or of a thing.
    std::string text;

    /// Of a wait or a speech, or of the pause at each point of a patrol.
    Ticks duration = 0;

    /// For `Ambush`: how near an enemy must come, in tiles.
    double range = 0;

    friend bool operator==(const ScriptAction&, const ScriptAction&) = default;
};

using PawnScript = std::vector<ScriptAction>;

}  // namespace cinderpath

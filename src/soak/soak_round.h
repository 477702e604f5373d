/// One random map of a soak: orders are given at random, and then all of them are waited for.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "io/data/game_data.h"
#include "io/trace/vocabulary.h"
#include "playthrough/playthrough.h"

namespace cinderpath {

struct RoundPlan {
    std::uint64_t seed = 0;

    /// It gives fewer if its pawns die or take long.
    int orders = 0;

    /// An order that runs for longer has hung, unless it is of an endless kind.
    Ticks patience = 0;
};

struct RoundOutcome {
    int orders = 0;
    Ticks ticks = 0;

    /// How many of those orders had each `OrderResult`.
    std::array<int, orderResultNames.size()> results{};

    /// The first broken check or hanging order, at which the round stopped.
    std::optional<std::string> fault;

    /// The text of a scenario that repeats the round, and fails if the round did.
    std::string scenario;
};

/// The same plan always gives the same round. Throws `InputError` if `data` lacks a kind it needs.
RoundOutcome playRound(const RoundPlan& plan, const GameData& data,
                       const std::function<void(const Playthrough&)>& afterTick = {});

}  // namespace cinderpath

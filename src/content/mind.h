/// How a pawn senses, and how it behaves when nobody commands it. Distances are in tiles.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/ticks.h"

namespace cinderpath {

enum class WayToHear : std::uint8_t { LineOfSight, AroundCorner, Muffled, SameZone, AdjacentZone };
constexpr std::array<std::string_view, 5> wayToHearNames{"line_of_sight", "around_corner",
                                                         "muffled", "same_zone", "adjacent_zone"};

struct Hearing {
    /// How far off a calm pawn hears a noise of loudness 1.
    double threshold = 0;

    /// In the order of `WayToHear`.
    std::array<bool, wayToHearNames.size()> ways{};

    friend bool operator==(const Hearing&, const Hearing&) = default;

    bool has(WayToHear way) const { return ways.at(static_cast<std::size_t>(way)); }
};

enum class Wariness : std::uint8_t { Asleep, Calm, Suspicious, Hunting };
constexpr std::array<std::string_view, 4> warinessNames{"asleep", "calm", "suspicious", "hunting"};

struct Mind {
    /// How far it sees enemies.
    double sight = 0;

    /// The cosine of the widest angle off its facing at which it notices one.
    double peripheralLimit = -1;

    /// How long it keeps up an attack on an enemy that it cannot see.
    Ticks memory = 0;

    /// How far from home it strolls when idle.
    double wander = 0;
};

}  // namespace cinderpath

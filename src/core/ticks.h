/// The simulation's only clock: a count of fixed steps.
#pragma once

#include <cmath>
#include <cstdint>

namespace cinderpath {

using Ticks = std::int64_t;

constexpr Ticks ticksPerSecond = 60;
constexpr double secondsPerTick = 1.0 / ticksPerSecond;

/// To the nearest whole tick.
inline Ticks toTicks(double seconds) {
    return std::llround(seconds * ticksPerSecond);
}

constexpr double toSeconds(Ticks ticks) {
    return static_cast<double>(ticks) / ticksPerSecond;
}

}  // namespace cinderpath

/// Turns the time that frames take into whole ticks, and the share of one that is left over.
#pragma once

#include <algorithm>

#include "core/ticks.h"

namespace cinderpath {

class TickPacer {
public:
    /// How many ticks are due after `seconds` more.
    int advance(double seconds) {
        // After a longer stall the game slows down, rather than freeze while it catches up.
        constexpr double mostTicksInAFrame = 15;

        share_ += std::min(seconds * ticksPerSecond, mostTicksInAFrame);
        const double due = std::floor(share_);
        share_ -= due;
        return static_cast<int>(due);
    }

    /// For `Scene`.
    double share() const { return share_; }

private:
    double share_ = 0;
};

}  // namespace cinderpath

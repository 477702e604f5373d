/// The blows, shots and blasts that are about to land, as their telegraphs show them.
#pragma once

#include <cstdint>
#include <vector>

#include "autoplay/outlook.h"
#include "autoplay/walkthrough.h"

namespace cinderpath {

enum class PerilSort : std::uint8_t {
    Swing,
    Shot,
    Blast,  ///< it is weaker toward its rim
    Patch,  ///< it pulses, so the only answer is to leave
};

struct Peril {
    PerilSort sort{};

    /// It hurts a hero whose centre is within `radius` of this line, which may be a point.
    Vec2 from;
    Vec2 to;
    double radius = 0;

    /// Until it lands.
    double seconds = 0;

    double damage = 0;

    bool isOnTheGround() const { return sort == PerilSort::Blast || sort == PerilSort::Patch; }

    bool covers(Vec2 point) const {
        return distance(point, nearestPointOnSegment(point, from, to)) <= radius;
    }
};

/// Those on the screen that have been there for the reaction time, less those that `luck` and the
/// manner's lapses make it overlook.
std::vector<Peril> perilsIn(const Outlook& view, const BotManner& manner, std::uint64_t luck);

}  // namespace cinderpath

/// Getting to a place when a plain click will not do: over a pit, or through a door or a crate.
#pragma once

#include <span>

#include "autoplay/bot_hands.h"
#include "autoplay/walkthrough.h"

namespace cinderpath {

class Wayfinder {
public:
    /// Call it on every tick, to hear of walks that fail.
    void observe(const Outlook& view);

    /// Works at whatever keeps the hero from the goal. False if nothing is known to.
    bool openWayTo(Vec2 goal, std::span<const PitCrossing> crossings, const Outlook& view,
                   BotHands& hands);

    /// In the middle of a crossing, nothing else may give an order. Call `leap` on every tick.
    bool isLeaping() const { return leaptAt_.has_value(); }
    void leap(const Outlook& view, BotHands& hands);

private:
    /// The shut door or the crate at which its last walk failed.
    Entity obstacle_;

    PitCrossing crossing_;
    std::optional<Ticks> leaptAt_;
};

}  // namespace cinderpath

/// Marks on the ground that show where the hero has been told to go.
#pragma once

#include <span>
#include <vector>

#include "ui/signs/queued_route.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// Numbers the goals of queued orders. Those that share a goal stand in a row.
void drawQueueNumbers(const HudFrame& frame, const std::vector<QueuedLeg>& legs);

/// Marks the orders that no tick has taken yet, so that clicks made in a pause do not look lost.
void drawPendingOrders(const HudFrame& frame, std::span<const Command> commands);

/// Marks the ground that the hero was sent to.
class ClickMarker {
public:
    /// Call it after every tick.
    void observe(const Simulation& simulation);

    void draw(const HudFrame& frame) const;

private:
    Vec2 at_;
    bool isWalking_ = false;
    Ticks placedAt_ = longAgo;
    Ticks movedAt_ = longAgo;
    Ticks endedAt_ = longAgo;
};

}  // namespace cinderpath

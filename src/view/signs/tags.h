/// What hangs over things in the world, and that nothing on the map may cover.
#pragma once

#include "ui/signs/beacons.h"
#include "ui/signs/queued_route.h"
#include "view/signs/health_trails.h"

namespace cinderpath {

/// One that is hurt or shielded. A statue has none.
bool hasSmallBar(Entity pawn, const Scene& scene);

/// Item labels, those bars, and the health of allies who are near.
void drawTags(const HudFrame& frame, const HealthTrails& trails, std::span<const Beacon> beacons);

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

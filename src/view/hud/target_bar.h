/// The name and health of the pawn that the player is attending to.
#pragma once

#include "view/hud/health_trails.h"

namespace cinderpath {

class TargetBar {
public:
    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// Of the pawn under the cursor, or that the hero is dealing with, or has just hit.
    void draw(const HudFrame& frame, const HealthTrails& trails) const;

private:
    Entity shownIn(const HudFrame& frame) const;

    Entity lastHit_;
    Ticks lastHitAt_ = longAgo;
};

}  // namespace cinderpath

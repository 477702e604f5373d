/// The name and health of the pawn that the player is attending to.
#pragma once

#include <map>

#include "view/signs/health_trails.h"

namespace cinderpath {

class TargetBar {
public:
    /// Call it after every tick.
    void observe(const Simulation& simulation);

    /// Of the pawn under the cursor, or that the hero is dealing with, or has just hit.
    void draw(const HudFrame& frame, const HealthTrails& trails) const;

private:
    Entity shownIn(const HudFrame& frame) const;

    /// The hero's hits on one target since it last left off, for a prop that never breaks.
    struct Score {
        double damage = 0;
        int hits = 0;
    };

    void drawHealth(const HudFrame& frame, Entity pawn, const HealthTrails& trails) const;

    std::map<Entity, Score> scores_;
    Entity lastHit_;
    Ticks lastHitAt_ = longAgo;
};

}  // namespace cinderpath

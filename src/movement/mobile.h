/// The link of the movement chain that turns a path into a velocity.
#pragma once

#include "movement/ground.h"
#include "movement/walker.h"

namespace cinderpath {

/// Sets the velocity that each walker wants: toward its next waypoint, round any body in the way.
struct Mobile {
    Ground ground;

    void run(Walkers& walkers) const;

private:
    Vec2 strideAlongPath(Entity entity, Walkers& walkers) const;
    Vec2 strideToKeepPace(Entity entity, Walker& walker) const;
};

}  // namespace cinderpath

/// The one test of whether an actor can act on something. Arrival and action both ask it, so a
/// walker never stops where it cannot act, and nothing is taken, used or hit through a wall.
#pragma once

#include "core/entity.h"
#include "core/geometry.h"

namespace cinderpath {

class Space;

struct Reach {
    /// The widest gap, edge to edge.
    double range = 0;

    /// The radius of what must pass along the line: a projectile's, and otherwise none.
    double width = 0;

    /// For a lob.
    bool isOverLowCover = false;
};

/// Near enough, with a clear line. `targetEntity` keeps a shut door from hiding itself.
/// With one, a fixed prop bars the line too, or an archer would shoot a straw target for ever.
bool isInReach(const Space& space, const Footprint& actor, const Footprint& target, Reach reach,
               Entity targetEntity = {});

}  // namespace cinderpath

/// Dodges and wall kicks, from take-off to landing. `MobileBody` carries the body in between.
#pragma once

#include "movement/leaps/falling.h"

namespace cinderpath {

/// The rules' number of wall kicks, and any more that its gear gives.
int kicksInALeap(Entity pawn, const Catalog& catalog, const World& world);

/// A leap clears pits and water, and never gets into a crawlway.
inline Crossings crossingsInAir(WaysOfMoving ways) {
    return {.water = true, .pits = true, .lowCover = ways.climbs};
}

struct Leaping {
    Postures postures;
    Falling falling;
    Writer<Leapt> leaps;
    Writer<WallKicked> kicks;
    Writer<Landed> landings;

    /// Before the bodies move. A kick on the tick of a landing is still in time.
    void run(Reader<LeapRequested> requests) const;

private:
    void takeOff(const LeapRequested& request) const;
    void kick(const LeapRequested& request) const;
    void launch(Entity entity, Vec2 direction, int kicksLeft) const;
    void land(Entity entity) const;
};

}  // namespace cinderpath

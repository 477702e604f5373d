#include "combat/blast.h"

#include <algorithm>

#include "physics/reach.h"

namespace cinderpath {

void applyBlast(const Detonated& detonation, const FireMode& mode, const Battlefield& field) {
    if (mode.blastRadius == 0) {
        return;
    }

    const Footprint centre{.at = detonation.at};
    for (const Entity victim : field.space.bodiesNear(centre.at, mode.blastRadius)) {
        const Footprint& body = field.world.footprints.at(victim);
        const double scale = 1 - std::max(0.0, gapBetween(centre, body)) / mode.blastRadius;
        if (victim != detonation.target && scale > 0 &&
            isInReach(field.space, centre, body, {.range = mode.blastRadius})) {
            field.strike(victim, detonation.entity, mode, directionOf(body.at - centre.at), scale);
        }
    }
}

}  // namespace cinderpath

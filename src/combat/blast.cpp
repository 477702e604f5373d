#include "combat/blast.h"

#include <algorithm>

#include "combat/combat_state.h"

namespace cinderpath {

void applyBlast(const Detonated& detonation, TeamId team, const Battlefield& field) {
    const FireMode& mode = fireModeOf(field.catalog, detonation.mode);
    if (mode.blastRadius == 0) {
        return;
    }

    const Footprint centre{.at = detonation.at};
    for (const Entity victim : field.space.bodiesNear(centre.at, mode.blastRadius)) {
        const Footprint& body = field.world.footprints.at(victim);
        const double scale = 1 - std::max(0.0, gapBetween(centre, body)) / mode.blastRadius;
        const bool isSpared =
            victim == detonation.target ||
            (victim != detonation.entity && field.world.pawns.at(victim).team == team);
        if (!isSpared && scale > 0 &&
            isInReach(field.space, centre, body, {.range = mode.blastRadius})) {
            field.strike(victim, detonation.entity, mode, directionOf(body.at - centre.at), scale);
        }
    }
}

}  // namespace cinderpath

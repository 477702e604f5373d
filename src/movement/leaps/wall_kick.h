/// Whether a pawn in the air has a wall to kick off, and which way that would send it.
#pragma once

#include <optional>

#include "content/catalog.h"
#include "physics/space.h"
#include "world/world.h"

namespace cinderpath {

struct KickChance {
    /// Where the foot would meet the wall, and the way out of that.
    Vec2 foothold;
    Vec2 normal;

    /// The unit vector along which a pawn that is leaping along `travel` would leave.
    Vec2 directionFor(KickStyle style, Vec2 travel) const;
};

/// How far ahead of a body of that radius a wall may be for it to be kicked.
inline double kickReach(double radius, const Rules& rules) {
    return (rules.moving.kickProbe - 1) * radius;
}

/// The wall that a dodge would now kick off. Nothing if the pawn is on the ground, is held, has no
/// kick left, or has no wall ahead.
std::optional<KickChance> kickAhead(Entity pawn, const Catalog& catalog, const World& world,
                                    const Space& space);

}  // namespace cinderpath

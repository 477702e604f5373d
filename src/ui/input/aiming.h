/// Where a shot must be sent to hit what the player points at.
#pragma once

#include "ui/scene.h"

namespace cinderpath {

/// The shot drawn at `pixel`, or above it, that this mode could burst or shoot down. Null if none.
const Projectile* shotUnder(Vec2 pixel, const FireMode& mode, const Scene& scene);

/// The nearest such shot in range and within `halfAngle` radians of `bearing`, a unit vector.
const Projectile* shotToward(Vec2 bearing, double halfAngle, const FireMode& mode,
                             const Scene& scene);

/// Where that shot will be when a blow that is ordered now gets there.
Vec2 meetingWith(const Projectile& shot, const FireMode& mode, const Scene& scene);

/// The point of the ground to aim at, so that a flat shot is drawn passing through `pixel`, and a
/// swing or a lob comes down on it.
Vec2 aimThrough(Vec2 pixel, const FireMode& mode, const Scene& scene);

/// Whether it matters how far off the aimed point is, and not only which way.
inline bool needsDistance(const FireMode& mode) {
    return mode.isLob() || mode.homing.seeks();
}

}  // namespace cinderpath

/// The one end of every shot.
#pragma once

#include "combat/battlefield.h"

namespace cinderpath {

struct ShotEnd {
    DetonationResult result = DetonationResult::Air;
    DetonationCause cause = DetonationCause::Impact;

    /// It has had the whole damage, so the blast spares it.
    Entity target;

    Vec2 normal;
};

/// Announces the end, and leaves the shot's blast pending.
void detonate(Projectile& shot, const ShotEnd& end, const Battlefield& field);

}  // namespace cinderpath

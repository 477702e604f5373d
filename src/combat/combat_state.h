/// Blows that are winding up, weapons that are cooling down, and shots in the air.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "content/catalog.h"
#include "core/table.h"
#include "core/ticks.h"
#include "physics/reach.h"
#include "world/messages.h"

namespace cinderpath {

/// Once begun, only the attacker's death stops it.
struct Blow {
    ModeId mode;
    Entity target;

    /// Where the target was last, or the point that was given.
    Vec2 aim;

    Ticks releaseAt = 0;
};

struct Attacker {
    std::optional<Blow> blow;
    Ticks readyAt = 0;
};

/// A sweep, not a body: small fast bodies pass through walls.
struct Projectile {
    Entity shooter;

    /// The shooter's, which may die before the shot lands.
    TeamId team{};

    ModeId mode;
    Vec2 at;
    Vec2 direction;

    /// Where it was a tick ago, for drawing, and where its present straight run began.
    Vec2 previous;
    Vec2 runStart;

    /// It starts at the shooter's centre and makes up the way to the muzzle in its first sweep,
    /// so that nothing between the two is skipped.
    double headStart = 0;

    double secondsLeft = 0;
    int bouncesLeft = 0;
    int pierceLeft = 0;

    /// The bodies that it has gone into on this run, which it does not hit again.
    std::vector<Entity> pierced;
};

struct CombatState {
    Table<Attacker> attackers;
    std::vector<Projectile> projectiles;

    /// Whether a blow could begin at `now`.
    bool isReady(Entity entity, Ticks now) const {
        const Attacker* attacker = attackers.find(entity);
        return attacker == nullptr || (!attacker->blow && now >= attacker->readyAt);
    }
};

inline const FireMode& fireModeOf(const Catalog& catalog, ModeId id) {
    return catalog[id.weapon].modes.at(id.mode);
}

/// How far from its centre an attacker's shots start: at its edge, but at most half a tile.
inline double muzzleOffsetOf(double attackerRadius) {
    return std::min(attackerRadius, 0.5);
}

/// Never further than the shot flies, or the attacker would shoot the air for ever.
inline Reach reachOf(const FireMode& mode, double attackerRadius) {
    if (mode.delivery != Delivery::Projectile) {
        return {.range = mode.range};
    }

    const double flight = muzzleOffsetOf(attackerRadius) + mode.speed * mode.lifespan;
    return {.range = std::clamp(flight - attackerRadius, 0.0, mode.range), .width = mode.radius};
}

}  // namespace cinderpath

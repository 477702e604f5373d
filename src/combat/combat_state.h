/// Blows that are winding up, weapons that are cooling down, shots in the air and blasts to come.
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

/// Once begun, only the attacker's death or a stun stops it.
struct Blow {
    ModeId mode;
    Entity target;

    /// Where the target was last, or the point that was given.
    Vec2 aim;

    Ticks releaseAt = 0;

    /// How far into that tick it is released, in seconds.
    double delay = 0;
};

struct Attacker {
    /// The next to be released, and those that an interval no longer than the wind-up has begun.
    std::optional<Blow> blow;
    std::vector<Blow> laterBlows;

    /// In ticks and parts of one, so that any interval gives its exact rate.
    double readyAt = 0;

    /// Its weapon cools as if they had fallen.
    void loseBlows();
};

/// Where a shot with a fuse has stuck.
struct Lodging {
    /// None for a wall or the ground.
    Entity carrier;

    /// From the carrier's centre.
    Vec2 offset;

    Vec2 normal;
    Ticks detonatesAt = 0;
};

/// A sweep, not a body: small fast bodies pass through walls. A hitscan is one too, for an instant.
struct Projectile {
    ShotId id{};
    Entity shooter;

    /// The shooter's, which may die before the shot lands.
    TeamId team{};

    ModeId mode;
    Vec2 at;
    Vec2 direction;
    double height = 0;

    /// Where it was a tick ago, for drawing, and where its present straight run began.
    Vec2 previous;
    double previousHeight = 0;
    Vec2 runStart;

    /// How far into its first tick it sets off, in seconds.
    double delay = 0;

    /// Seconds flown, and to fly. A lob lands when none are left.
    double age = 0;
    double secondsLeft = 0;

    /// The upward speed with which a lob began.
    double climb = 0;

    int bouncesLeft = 0;
    int pierceLeft = 0;

    /// The bodies and shots that it has touched on this run, which it does not hit again.
    std::vector<Entity> pierced;
    std::vector<ShotId> piercedShots;

    /// What it homes on, and when that is next warned.
    Entity quarry;
    Ticks warnsAt = 0;

    /// While its shooter guides it, and the last point given.
    bool isGuided = false;
    std::optional<Vec2> steeredTo;

    double health = 0;
    std::optional<Lodging> lodging;

    /// It is removed before the tick is out.
    bool hasEnded = false;
};

/// Blasts wait in a list rather than call each other, so that no chain reaction recurses.
struct PendingBlast {
    Entity instigator;

    /// It spares this team but for the instigator. A keg's spares none.
    std::optional<TeamId> team;

    ModeId mode;
    Vec2 at;
    BlastScale scale;
    int rings = 1;
    int ringsDone = 0;
    Ticks dueAt = 0;

    /// What it has hurt already, or must not.
    std::vector<Entity> spared;
    std::vector<ShotId> sparedShots;
};

struct CombatState {
    Table<Attacker> attackers;
    std::vector<Projectile> projectiles;
    std::vector<PendingBlast> blasts;
    std::uint64_t shotsFired = 0;

    /// Whether its interval runs out by the end of the tick `now`.
    bool hasCooled(Entity entity, Ticks now) const {
        const Attacker* attacker = attackers.find(entity);
        return attacker == nullptr || attacker->readyAt < static_cast<double>(now + 1);
    }

    /// Whether a fresh blow could begin at `now`.
    bool isReady(Entity entity, Ticks now) const {
        const Attacker* attacker = attackers.find(entity);
        return hasCooled(entity, now) && (attacker == nullptr || !attacker->blow);
    }

    /// Null if the pawn guides none.
    const Projectile* shotGuidedBy(Entity pilot) const;
};

inline const FireMode& fireModeOf(const Catalog& catalog, ModeId id) {
    return catalog[id.weapon].modes.at(id.mode);
}

/// How far along the aim line a shot starts: at the attacker's edge, but at most half a tile.
inline double muzzleOffsetOf(double attackerRadius) {
    return std::min(attackerRadius, 0.5);
}

/// Never further than the shot flies, or the attacker would shoot the air for ever.
Reach reachOf(const FireMode& mode, double attackerRadius);

}  // namespace cinderpath

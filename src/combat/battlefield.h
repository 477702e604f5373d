/// What every way of hitting something looks at, and where it sends the result.
#pragma once

#include "combat/combat_state.h"
#include "content/catalog.h"
#include "core/channel.h"
#include "physics/space.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

struct Battlefield {
    const Catalog& catalog;
    const World& world;
    const Space& space;
    CombatState& combat;

    /// The map's.
    Box bounds;

    Writer<DamageRequested> damage;
    Writer<Bounced> bounces;
    Writer<Pierced> piercings;
    Writer<Stuck> stickings;
    Writer<Detonated> detonations;

    const FireMode& modeOf(const Projectile& shot) const { return fireModeOf(catalog, shot.mode); }
    const Kind& kindOf(Entity entity) const { return catalog[world.kindOf(entity)]; }

    /// Whether the team's shots and swings affect it. The dead keep their bodies until the end of
    /// the tick.
    bool isHostile(Entity body, TeamId team) const {
        return world.isPresent(body) && world.pawns.at(body).team != team &&
               !world.pawns.at(body).isUnderSurface();
    }

    /// In a career, shots and blasts pass under a dodging hero. A monster's leap is no dodge.
    bool isEvading(Entity body) const {
        return world.leaps.contains(body) && world.mights.contains(body) &&
               !kindOf(body).pawn->mind;
    }

    bool isOverBodies(const Projectile& shot) const {
        return shot.height > catalog.rules.bodyHeight;
    }

    /// The first thing that stops this mode's shot, bodies aside.
    std::optional<Hit> sweepWallsFor(const FireMode& mode, Vec2 from, Vec2 to) const {
        return mode.isLob() ? space.sweepTallWalls(from, to, mode.radius)
                            : space.sweepWalls(from, to, mode.radius);
    }

    /// Asks for `scale` of a fire mode's damage and momentum, and for all of its statuses.
    void strike(Entity victim, Entity source, ModeId id, Vec2 direction,
                DamageCause cause = DamageCause::Hit, double scale = 1) const;
};

}  // namespace cinderpath

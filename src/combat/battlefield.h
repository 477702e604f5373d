/// What every way of hitting something looks at, and where it sends the result.
#pragma once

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

    /// The map's.
    Box bounds;

    Writer<DamageRequested> damage;
    Writer<Detonated> detonations;

    /// Asks for `scale` of a fire mode's damage and momentum.
    void strike(Entity victim, Entity source, const FireMode& mode, Vec2 direction,
                double scale = 1) const {
        damage.publish({.entity = victim,
                        .source = source,
                        .amount = mode.damage * scale,
                        .momentum = direction * (mode.momentum * scale)});
    }

    /// The map's edge stops walkers like a wall, but a shot that meets it has left the map.
    bool isMapEdge(const Hit& wall, double shotRadius) const {
        constexpr double rounding = 1e-3;
        return !wall.entity &&
               !bounds.grown(-rounding).contains(wall.at - wall.normal * shotRadius);
    }
};

}  // namespace cinderpath

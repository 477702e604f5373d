#include "combat/hitscan.h"

#include "combat/combat_state.h"

namespace cinderpath {

void traceHitscan(const Fired& shot, Entity target, const Battlefield& field) {
    const FireMode& mode = fireModeOf(field.catalog, shot.mode);
    const Footprint& shooter = field.world.footprints.at(shot.entity);
    const double range = mode.range + (target ? field.catalog.rules.graceDistance : 0);

    Detonated end{.entity = shot.entity,
                  .mode = shot.mode,
                  .from = shot.muzzle,
                  .at = shooter.at + shot.direction * (shooter.radius + range),
                  .result = DetonationResult::Air};

    if (const std::optional<Hit> wall = field.space.sweepWalls(shooter.at, end.at, 0)) {
        end.at = wall->at;
        end.result = field.isMapEdge(*wall, 0) ? DetonationResult::Air : DetonationResult::Wall;
    }

    for (const Hit& body : field.space.sweepBodies(shooter.at, end.at, 0)) {
        if (!field.world.areAllies(body.entity, shot.entity)) {
            end.at = body.at;
            end.result = DetonationResult::Entity;
            end.target = body.entity;
            field.strike(body.entity, shot.entity, mode, shot.direction);
            break;
        }
    }
    field.detonations.publish(end);
}

}  // namespace cinderpath

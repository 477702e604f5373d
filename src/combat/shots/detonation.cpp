#include "combat/shots/detonation.h"

namespace cinderpath {
namespace {

BlastScale scaleOf(DetonationCause cause, const Fragility& fragility) {
    if (cause == DetonationCause::Combo) {
        return fragility.combo.value();
    }
    return cause == DetonationCause::ShotDown ? fragility.shotDown : BlastScale{};
}

}  // namespace

void detonate(Projectile& shot, const ShotEnd& end, const Battlefield& field) {
    shot.hasEnded = true;
    shot.isGuided = false;
    field.detonations.publish({.entity = shot.shooter,
                               .mode = shot.mode,
                               .from = shot.runStart,
                               .at = shot.at,
                               .result = end.result,
                               .target = end.target,
                               .cause = end.cause,
                               .shot = shot.id,
                               .normal = end.normal,
                               .height = shot.height});

    const FireMode& mode = field.modeOf(shot);
    const BlastScale scale = scaleOf(end.cause, mode.fragility);
    if (mode.blastRadius * scale.radius > 0) {
        field.combat.blasts.push_back(
            {.instigator = shot.shooter,
             .team = shot.team,
             .mode = shot.mode,
             .at = shot.at,
             .scale = scale,
             .rings = end.cause == DetonationCause::ShotDown ? 1 : mode.rings.count,
             .dueAt = field.world.now,
             .spared = {end.target},
             .sparedShots = shot.piercedShots});
        if (mode.flourish.isSafe) {
            field.combat.blasts.back().spared.push_back(shot.shooter);
        }
    }
}

}  // namespace cinderpath

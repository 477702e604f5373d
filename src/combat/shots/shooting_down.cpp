#include "combat/shots/shooting_down.h"

#include <algorithm>

#include "combat/harm/damage.h"
#include "combat/shots/detonation.h"

namespace cinderpath {
namespace {

bool isCombo(const Projectile& shot, const Projectile& target, const Battlefield& field) {
    return shot.shooter == target.shooter && !target.hasEnded &&
           field.modeOf(shot).delivery == Delivery::Hitscan && field.modeOf(target).fragility.combo;
}

}  // namespace

bool canHit(const Projectile& shot, const Projectile& target, const Battlefield& field) {
    return (canBeShotDown(target, shot.team) || isCombo(shot, target, field)) &&
           field.isOverBodies(shot) == field.isOverBodies(target) &&
           std::ranges::count(shot.piercedShots, target.id) == 0;
}

void hitShot(const Projectile& shot, Projectile& target, const Battlefield& field) {
    if (isCombo(shot, target, field)) {
        detonate(target, {.cause = DetonationCause::Combo}, field);
    } else {
        harmShot(target, field.modeOf(shot).damage, field);
    }
}

void harmShot(Projectile& target, double damage, const Battlefield& field) {
    target.health -= damage;
    if (target.health < leastHealth) {
        detonate(target, {.cause = DetonationCause::ShotDown}, field);
    }
}

}  // namespace cinderpath

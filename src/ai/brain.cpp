#include "ai/brain.h"

namespace cinderpath {

void startHunt(Brain& brain, Entity enemy, const World& world) {
    if (!brain.enemy) {
        brain.activity = Activity::Reacting;
        brain.activitySince = world.now;
        brain.reactsAt.reset();
        brain.owesCall = true;
    }

    brain.enemy = enemy;
    brain.lastSensedAt = world.positionOf(enemy);
    brain.lastSensed = world.now;
    brain.sensesEnemy = false;
    brain.enemyHeading = {};
    brain.isLeadFresh = true;
    brain.isLyingInWait = false;
    brain.shunned = {};
}

void fixOn(Brain& brain, Entity enemy, const World& world) {
    startHunt(brain, enemy, world);
    brain.sensesEnemy = true;
    brain.enemyHeading = directionOf(world.pawns.at(enemy).velocity);
}

Entity victimOf(const Damaged& hit, const World& world) {
    const Entity* rider = world.riders.find(hit.entity);
    return rider != nullptr ? *rider : hit.entity;
}

}  // namespace cinderpath

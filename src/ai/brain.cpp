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

}  // namespace cinderpath

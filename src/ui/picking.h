/// What is under the cursor.
#pragma once

#include "ui/scene.h"

namespace cinderpath {

/// An enemy before a label, and a label before anything else, so that loot never spoils a fight.
/// A prop comes last.
/// Never the hero or the dead. `Entity{}` for bare ground.
Entity thingAt(Vec2 pixel, const Scene& scene);

/// A pawn of another side, and no prop.
bool isEnemy(Entity entity, const Scene& scene);

/// One that is not yet broken.
bool isProp(Entity entity, const Scene& scene);

/// An enemy or a prop.
bool isAttackable(Entity entity, const Scene& scene);

/// A friend that cannot move and has something to say. It is read rather than talked to.
bool isSign(Entity entity, const Scene& scene);

}  // namespace cinderpath

/// What is under the cursor.
#pragma once

#include "ui/scene.h"

namespace cinderpath {

/// An enemy before a label, and a label before anything else, so that loot never spoils a fight.
/// Never the hero or the dead. `Entity{}` for bare ground.
Entity thingAt(Vec2 pixel, const Scene& scene);

/// A pawn that the hero could attack.
bool isEnemy(Entity entity, const Scene& scene);

}  // namespace cinderpath

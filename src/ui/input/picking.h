/// What is under the cursor.
#pragma once

#include "ui/scene.h"

namespace cinderpath {

/// An enemy before a label, and a label before anything else, so that loot never spoils a fight.
/// A prop comes last.
/// Never the hero, the dead or a statue, and for a ridden vehicle its rider. `Entity{}` for bare
/// ground.
Entity thingAt(Vec2 pixel, const Scene& scene);

/// Whether an order could be about it. A dormant pawn and an emptied box pass for scenery.
bool isPickable(Entity entity, const Scene& scene);

/// Pawns that act, of another side and of the hero's. No prop, item, sign, vehicle or statue is
/// either.
bool isEnemy(Entity entity, const Scene& scene);
bool isFriend(Entity entity, const Scene& scene);

/// One that is not yet broken.
bool isProp(Entity entity, const Scene& scene);

/// An enemy or a prop.
bool isAttackable(Entity entity, const Scene& scene);

/// A friend that cannot move and has something to say. It is read rather than talked to.
bool isSign(Entity entity, const Scene& scene);

}  // namespace cinderpath

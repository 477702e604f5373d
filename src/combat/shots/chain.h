/// A hitscan's leaps from one enemy to the next.
#pragma once

#include "combat/battlefield.h"

namespace cinderpath {

/// From the body in which the shot has ended. Each leap is announced as a trace of its own. It goes
/// to the nearest enemy in the clear that it has yet to hit, and never to a prop.
void leapOnFrom(Entity first, const Projectile& shot, const Battlefield& field);

}  // namespace cinderpath

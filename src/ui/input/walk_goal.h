/// Where the player means the hero to go, which is not always the very point under the cursor.
#pragma once

#include "ui/scene.h"

namespace cinderpath {

/// A click beside a wall means "up to the wall", and one on a wall means the hero's side of it.
Vec2 goalOfClick(Vec2 point, const Scene& scene);

/// A held button steers, so the hero never doubles back for it. The cursor moves with the camera:
/// a way that began by leading away from it would move the goal, and the hero would shake.
Vec2 goalOfHold(Vec2 point, const Scene& scene);

}  // namespace cinderpath

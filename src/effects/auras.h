/// The effects that loop on a thing for as long as it is as it is.
#pragma once

#include "effects/effect_frame.h"

namespace cinderpath {

/// An effect that starts there may reach onto the screen.
bool isNearView(Vec2 point, const Scene& scene);

/// Those on things in view. An item with none of its own glints.
std::vector<Burst> aurasOf(const EffectFrame& frame);

}  // namespace cinderpath

/// An instant trace that affects the first thing that it touches, allies aside.
#pragma once

#include "combat/battlefield.h"

namespace cinderpath {

/// A shot at a `target` gets the grace distance, since the target moves during the wind-up.
void traceHitscan(const Fired& shot, Entity target, const Battlefield& field);

}  // namespace cinderpath

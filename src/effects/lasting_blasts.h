/// What a blast that pulses shows between its pulses. It follows from the fire mode, so a new skill
/// needs nothing more.
#pragma once

#include "effects/particles.h"
#include "ui/scene.h"

namespace cinderpath {

/// A physical one that follows its attacker is a whirl of blades, and any other that does so a ring
/// of cloud. A physical one from a shot with a model is a rain of shafts.
void paintLastingBlasts(EffectLayers& layers, const Scene& scene, double seconds);

}  // namespace cinderpath

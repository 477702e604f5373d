/// The raw waves that a layer starts from.
#pragma once

#include "content/sound/sound_recipe.h"
#include "core/rng.h"
#include "sound/samples.h"

namespace cinderpath {

/// The layer's wave for its whole length, with its pitch multiplied by `ratio`.
Samples sourceOf(const SoundLayer& layer, double ratio, Rng& rng);

}  // namespace cinderpath

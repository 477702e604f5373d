/// Turns a recipe into samples.
#pragma once

#include <cstdint>

#include "content/sound/sound_recipe.h"
#include "sound/samples.h"

namespace cinderpath {

/// One take, which the seed chooses. It is as loud as the recipe says, unless its peak would then
/// pass full scale, and starts and ends in silence. `semitones` moves pitches but not filters, as
/// playing another note on one instrument does.
Samples synthesise(const SoundRecipe& recipe, std::uint64_t seed, int semitones = 0);

}  // namespace cinderpath

/// The colours of what fills a molten pit. They shine by themselves, so no light is put on them.
#pragma once

#include "content/look/glow.h"
#include "core/vec2.h"

namespace cinderpath {

/// The light's colour with its strongest channel at 1, so that its strength changes no picture.
Vec3 hueOf(const Glow& glow);

/// Black at a `heat` of 0, about `hue` at 1, and paler above that.
Vec3 colourAtHeat(Vec3 hue, float heat);

/// Rafts of crust on a bright liquid. `chill`, from 0 to 1, closes the gaps between them.
Vec3 colourOfMelt(Vec3 hue, Vec2 point, float chill);

}  // namespace cinderpath

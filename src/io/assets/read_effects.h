/// Reads `assets/effects.json`.
#pragma once

#include <filesystem>

#include "content/look/effect_styles.h"
#include "io/overlay/overlays.h"

namespace cinderpath {

/// Throws `InputError`.
EffectStyles readEffects(const std::filesystem::path& file, Overlays overlays = {});

}  // namespace cinderpath

/// Reads `assets/sounds/`.
#pragma once

#include <filesystem>

#include "content/sound/sounds.h"
#include "io/overlay/overlays.h"

namespace cinderpath {

/// `cues.json`, and every other JSON file in the folder or below it as the recipe or piece of its
/// name. Throws `InputError`.
Sounds readSounds(const std::filesystem::path& folder, Overlays overlays = {});

}  // namespace cinderpath

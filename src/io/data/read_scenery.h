/// Reads the grounds, props and moods that the game dresses its own maps with.
#pragma once

#include <filesystem>

#include "content/look/scenery_styles.h"
#include "io/overlay/overlays.h"

namespace cinderpath {

/// Throws `InputError`.
SceneryStyles readSceneryStyles(const std::filesystem::path& folder, Overlays overlays = {});

}  // namespace cinderpath

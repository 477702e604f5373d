/// Reads `assets/`.
#pragma once

#include <filesystem>

#include "content/look/assets.h"
#include "io/overlay/overlays.h"

namespace cinderpath {

/// Throws `InputError`.
Assets readAssets(const std::filesystem::path& folder, Overlays overlays = {});

}  // namespace cinderpath

/// Reads `models/`, `clips/` and `materials.json`. docs/models.md describes them.
#pragma once

#include <filesystem>

#include "content/look/model.h"
#include "io/overlay/overlays.h"

namespace cinderpath {

/// `folder` is `assets/`. Throws `InputError`.
Models readModels(const std::filesystem::path& folder, Overlays overlays = {});

}  // namespace cinderpath

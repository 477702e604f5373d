/// Reads `assets/`.
#pragma once

#include <filesystem>

#include "content/assets.h"

namespace cinderpath {

/// Throws `InputError`.
Assets readAssets(const std::filesystem::path& folder);

}  // namespace cinderpath

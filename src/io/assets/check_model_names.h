/// Holds the `model` and `icon` keys of `data/` to the assets that there are. Reading the data
/// cannot do it, because the simulation runs without any.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "content/look/model.h"
#include "io/overlay/overlays.h"

namespace cinderpath {

/// Throws `InputError`.
void checkModelNames(const std::filesystem::path& dataFolder, const Models& models,
                     Overlays overlays = {});

/// A warning for each, with its file and place.
std::vector<std::string> describeMissingIcons(const std::filesystem::path& dataFolder,
                                              const std::filesystem::path& assetFolder,
                                              Overlays overlays = {});

}  // namespace cinderpath

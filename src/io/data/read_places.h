/// Reads `data/places.json`.
#pragma once

#include <filesystem>
#include <vector>

#include "content/place.h"
#include "io/overlay/overlays.h"

namespace cinderpath {

/// At least one, with those of the last overlay first. Throws `InputError`, also for a map that is
/// not in `mapFolder` or in the overlay that names it.
std::vector<Place> readPlaces(const std::filesystem::path& file,
                              const std::filesystem::path& mapFolder, Overlays overlays = {});

}  // namespace cinderpath

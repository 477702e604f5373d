/// Reads `data/places.json`.
#pragma once

#include <filesystem>
#include <vector>

#include "content/place.h"

namespace cinderpath {

/// At least one. Throws `InputError`, also for a map that is not in `mapFolder`.
std::vector<Place> readPlaces(const std::filesystem::path& file,
                              const std::filesystem::path& mapFolder);

}  // namespace cinderpath

/// Reads `data/campaign/`.
#pragma once

#include <filesystem>

#include "content/campaign/campaign.h"
#include "content/catalog.h"
#include "io/overlay/overlays.h"

namespace cinderpath {

/// Each takes the folder, and a catalog that has its kinds and weapons. They throw `InputError`.
Growth readGrowth(const std::filesystem::path& folder, Overlays overlays, const Catalog& catalog);
Treasure readTreasure(const std::filesystem::path& folder, Overlays overlays,
                      const Catalog& catalog);
Story readStory(const std::filesystem::path& folder, Overlays overlays, const Catalog& catalog);

}  // namespace cinderpath

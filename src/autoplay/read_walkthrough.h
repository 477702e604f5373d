/// Reads `campaign/walkthrough.json`, and holds its names to the maps.
#pragma once

#include <filesystem>

#include "autoplay/walkthrough.h"
#include "content/catalog.h"
#include "content/level.h"
#include "io/json/json_document.h"
#include "io/overlay/overlays.h"

namespace cinderpath {

/// The catalog must have a campaign. Throws `InputError`.
Walkthrough readWalkthrough(const JsonNode& root, const Catalog& catalog);

/// From the `campaign` folder of the game's data, unless an overlay has one of its own.
Walkthrough loadWalkthrough(const std::filesystem::path& folder, Overlays overlays,
                            const Catalog& catalog);

/// Throws `InputError` if the leg names something that its area's level does not have.
void checkNames(const RouteLeg& leg, const Level& level, const std::string& file);

}  // namespace cinderpath

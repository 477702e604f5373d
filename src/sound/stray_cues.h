/// Finds the cues that can never be heard, since they name something that the game lacks.
#pragma once

#include <string>
#include <vector>

#include "content/catalog.h"
#include "content/look/scenery_styles.h"
#include "content/sound/sounds.h"

namespace cinderpath {

/// A warning for each kind, weapon or fire mode that the cues have and the catalog has not.
std::vector<std::string> describeStrayCues(const SoundCues& cues, const Catalog& catalog,
                                           const SceneryStyles& scenery);

}  // namespace cinderpath

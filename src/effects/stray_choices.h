/// Finds the effects that are chosen for something that does not exist, and so never play.
#pragma once

#include <string>
#include <vector>

#include "content/catalog.h"
#include "content/look/effect_styles.h"
#include "content/look/scenery_styles.h"

namespace cinderpath {

/// A warning for each.
std::vector<std::string> describeStrayChoices(const EffectStyles& effects, const Catalog& catalog,
                                              const SceneryStyles& scenery);

}  // namespace cinderpath

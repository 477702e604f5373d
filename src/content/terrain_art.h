/// A look for a level that has walls and no picture, such as a scenario's.
#pragma once

#include <memory>

#include "content/map_art.h"
#include "content/scenery_styles.h"
#include "core/terrain.h"

namespace cinderpath {

/// Low walls on a bare floor in an even light, so that nothing hides and no litter is taken for an
/// item. With no styles, plain walls.
MapArt artOfTerrain(const Terrain& terrain, const std::shared_ptr<const SceneryStyles>& styles);

}  // namespace cinderpath

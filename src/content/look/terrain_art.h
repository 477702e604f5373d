/// A look for terrain that has no picture, such as a scenario's.
#pragma once

#include <memory>
#include <vector>

#include "content/look/map_art.h"
#include "content/look/scenery_styles.h"
#include "core/terrain.h"

namespace cinderpath {

/// Low walls on a bare floor in an even light, so that nothing hides and no litter is taken for an
/// item. With no styles, plain walls.
MapArt artOfTerrain(const Terrain& terrain, const std::shared_ptr<const SceneryStyles>& styles);

/// A low wall on each of its cells if it fills whole ones, and else one of its own shape.
void showLowCover(const Polygon& cover, Scenery& scenery);

void showWaterPitsAndCrawlways(const Terrain& terrain, Scenery& scenery);

/// The same three, for a map with no scenery.
std::vector<PlainGround> plainGroundsOf(const Terrain& terrain);

}  // namespace cinderpath

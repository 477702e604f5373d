#include "core/ground_index.h"

namespace cinderpath {

GroundIndex::GroundIndex(const Terrain& terrain)
    : water(terrain.water, terrain.bounds),
      pits(terrain.pits, terrain.bounds),
      crawlways(terrain.crawlways, terrain.bounds),
      lowCover(terrain.lowCover, terrain.bounds) {}

GroundClass GroundIndex::at(Vec2 point) const {
    if (pits.holds(point)) {
        return GroundClass::Pit;
    }
    if (water.holds(point)) {
        return GroundClass::Water;
    }
    return crawlways.holds(point) ? GroundClass::Crawlway : GroundClass::Floor;
}

}  // namespace cinderpath

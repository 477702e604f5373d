#include "core/terrain.h"

namespace cinderpath {

bool Terrain::isSolidAt(Vec2 point) const {
    return !bounds.contains(point) || isInsideAny(point, solids) || isInsideAny(point, lowCover);
}

Terrain Terrain::walledFor(Crossings crossings) const {
    Terrain walled{.bounds = bounds, .solids = solids};
    const auto addUnless = [&walled](bool isCrossed, const std::vector<Polygon>& areas) {
        if (!isCrossed) {
            walled.solids.insert(walled.solids.end(), areas.begin(), areas.end());
        }
    };

    addUnless(crossings.lowCover, lowCover);
    addUnless(crossings.water, water);
    addUnless(crossings.pits, pits);
    addUnless(crossings.crawlways, crawlways);
    return walled;
}

}  // namespace cinderpath

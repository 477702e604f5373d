#include "content/level.h"

#include "content/catalog.h"

namespace cinderpath {

Terrain withDoorsShut(const Level& level, const Catalog& catalog) {
    Terrain terrain = level.terrain;
    for (const Placement& placement : level.placements) {
        if (catalog[placement.kind].isDoor()) {
            terrain.solids.push_back(Box::around(placement.at, placement.halfSize).corners());
        }
    }
    return terrain;
}

}  // namespace cinderpath

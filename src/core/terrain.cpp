#include "core/terrain.h"

#include <algorithm>

namespace cinderpath {

bool Terrain::isSolidAt(Vec2 point) const {
    return !bounds.contains(point) || std::ranges::any_of(solids, [point](const Polygon& solid) {
        return isInside(point, solid);
    });
}

}  // namespace cinderpath

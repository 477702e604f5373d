#include "core/terrain.h"

#include <algorithm>

namespace cinderpath {

bool Terrain::isSolidAt(Vec2 point) const {
    const auto holdsIt = [point](const Polygon& solid) { return isInside(point, solid); };
    return !bounds.contains(point) || std::ranges::any_of(solids, holdsIt) ||
           std::ranges::any_of(lowCover, holdsIt);
}

}  // namespace cinderpath

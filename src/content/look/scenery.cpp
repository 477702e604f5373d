#include "content/look/scenery.h"

#include <algorithm>

namespace cinderpath {

Vec2 Prop::place(Vec2 offset) const {
    const Vec2 forward = facing.value_or(Vec2{0, 1});
    return at - rightOf(forward) * offset.x + forward * offset.y;
}

Polygon Prop::footprint() const {
    Polygon corners;
    if (style->halfSize != Vec2{}) {
        for (const Vec2 corner : Box::around({}, style->halfSize).corners()) {
            corners.push_back(place(corner));
        }
    } else if (style->radius > 0) {
        // Few sides, since each becomes an edge of the navmesh.
        constexpr int sides = 8;
        for (int side = 0; side < sides; ++side) {
            const double angle = (side + 0.5) * wholeTurn / sides;
            corners.push_back(at + rotated({style->radius, 0}, angle));
        }
    }
    return corners;
}

bool Scenery::isPitAt(Vec2 point) const {
    return isInsideAny(point, pits);
}

bool Scenery::isWaterAt(Vec2 point) const {
    return groundAt(point).isWater() || isInsideAny(point, pools);
}

std::size_t Scenery::nearestCell(int column, int row) const {
    return grounds.indexOf(std::clamp(column, 0, grounds.columns - 1),
                           std::clamp(row, 0, grounds.rows - 1));
}

}  // namespace cinderpath

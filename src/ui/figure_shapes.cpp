#include "ui/figure_shapes.h"

#include <algorithm>

#include "core/geometry.h"

namespace cinderpath {

double Silhouette::distanceFrom(Vec2 point, double limit) const {
    if (columns == 0) {
        return limit;
    }

    const int rows = static_cast<int>(covered.size()) / columns;
    const Vec2 within = point - corner;
    const auto cellAt = [this](double tiles, int count) {
        return static_cast<int>(std::clamp(tiles / pitch, 0.0, count - 1.0));
    };

    double nearest = limit;
    for (int row = cellAt(within.y - limit, rows); row <= cellAt(within.y + limit, rows); ++row) {
        const int last = cellAt(within.x + limit, columns);
        for (int column = cellAt(within.x - limit, columns); column <= last; ++column) {
            if (covered[row * columns + column]) {
                const Vec2 low{column * pitch, row * pitch};
                const Box square{low, low + Vec2{pitch, pitch}};
                nearest = std::min(nearest, distance(within, square.nearestPointTo(within)));
            }
        }
    }
    return nearest;
}

}  // namespace cinderpath

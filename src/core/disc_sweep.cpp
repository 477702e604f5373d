#include "core/disc_sweep.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {

std::optional<double> shareBeforeDisc(Vec2 offset, Vec2 move, double radius) {
    if (dot(offset, offset) <= radius * radius) {
        return 0;
    }

    // Measured from the nearest approach, which keeps its digits however long the move is.
    const Vec2 direction = directionOf(move);
    const double ahead = -dot(offset, direction);
    const double aside = cross(direction, offset);
    if (ahead <= 0 || std::abs(aside) > radius) {
        return std::nullopt;
    }

    const double share = (ahead - std::sqrt(radius * radius - aside * aside)) / length(move);
    return share <= 1 ? std::optional(std::max(0.0, share)) : std::nullopt;
}

}  // namespace cinderpath

#include "nav/outlines.h"

#include "nav/clipping.h"

namespace cinderpath {
namespace {

std::optional<Vec2> nearestPointIn(const std::vector<Polygon>& area, Vec2 wanted) {
    std::optional<Vec2> nearest;
    bool inside = false;
    for (const Polygon& ring : area) {
        inside = inside != isInside(wanted, ring);

        const Vec2 candidate = nearestPointOnOutline(wanted, ring);
        if (!nearest || distance(wanted, candidate) < distance(wanted, *nearest)) {
            nearest = candidate;
        }
    }
    return inside ? wanted : nearest;
}

}  // namespace

std::vector<Polygon> outlinesOf(const Terrain& terrain) {
    return fromGrid(floorOf(terrain, terrain.bounds));
}

std::vector<Polygon> outlinesOfAreas(const std::vector<Polygon>& areas, const Box& bounds) {
    if (areas.empty()) {
        return {};
    }

    const Region whole = rectangle(toGrid(bounds.min), toGrid(bounds.max));
    return fromGrid(difference(whole, floorOf({bounds, areas}, bounds)));
}

std::optional<Vec2> nearestStandingPoint(const Terrain& terrain, Vec2 wanted, double radius) {
    const Box& bounds = terrain.bounds;
    for (int reach = 2;; reach *= 4) {
        // The window's own edge acts as a wall, so it must stay clear of what is within reach.
        const Box wide = Box{wanted, wanted}.grown(reach + radius + 1);
        const Box window{bounds.nearestPointTo(wide.min), bounds.nearestPointTo(wide.max)};

        const std::optional<Vec2> nearest =
            nearestPointIn(fromGrid(shrunkFor(floorOf(terrain, window), radius)), wanted);
        if (window == bounds || (nearest && distance(wanted, *nearest) <= reach)) {
            return nearest;
        }
    }
}

}  // namespace cinderpath

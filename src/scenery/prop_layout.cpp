#include "scenery/prop_layout.h"

#include <algorithm>
#include <array>

#include "art/noise.h"

namespace cinderpath {
namespace {

bool isInWall(const Scenery& scenery, Vec2 point) {
    return scenery.isWall(scenery.columnAt(point.x), scenery.rowAt(point.y)) ||
           isInsideAny(point, scenery.wallShapes);
}

/// Nothing hangs over a pit, or lies on the wrong side of a shape's edge.
bool isByShape(const Scenery& scenery, Vec2 point) {
    constexpr double clearance = 0.6;
    const auto isNear = [point](const Polygon& shape) {
        return isInside(point, shape) ||
               distance(point, nearestPointOnOutline(point, shape)) < clearance;
    };
    return std::ranges::any_of(
        std::array{&scenery.pits, &scenery.crawlways, &scenery.pools, &scenery.lowWallShapes},
        [&](const std::vector<Polygon>* shapes) { return std::ranges::any_of(*shapes, isNear); });
}

bool suits(LitterPlace place, const Scenery& scenery, Vec2 point) {
    const int column = scenery.columnAt(point.x);
    const int row = scenery.rowAt(point.y);

    bool isByWall = false;
    bool isByOther = false;
    for (const auto& [east, south] : {std::pair{0, -1}, {0, 1}, {-1, 0}, {1, 0}}) {
        const bool isWall = scenery.isWall(column + east, row + south);
        const bool isOther =
            &scenery.groundOf(column + east, row + south) != &scenery.groundOf(column, row);
        isByWall = isByWall || isWall;
        isByOther = isByOther || (isOther && !isWall);
    }

    switch (place) {
        case LitterPlace::Border:
            return isByOther;
        case LitterPlace::Inside:
            return !isByOther && !isByWall;
        case LitterPlace::ByWalls:
            return isByWall;
        case LitterPlace::Anywhere:
            break;
    }
    return true;
}

/// From the name, so that adding a prop moves no other's litter.
int seedOf(std::string_view name) {
    int seed = 0;
    for (const char letter : name) {
        seed = (seed * 31 + letter) % 100'003;
    }
    return seed * 16;
}

/// The candidates lie on a grid over the whole map, so chunks agree on what is near their edges.
void scatter(const Scenery& scenery, const GroundStyle& ground, const Litter& litter, ChunkId chunk,
             std::vector<Prop>& props) {
    const Box area = areaOf(scenery, chunk);
    const int seed =
        seedOf(scenery.styles->props[litter.prop].name) + static_cast<int>(litter.place) * 4;
    const auto squareOf = [&](double coordinate) {
        return static_cast<int>(std::floor(coordinate / litter.spacing));
    };

    for (int row = squareOf(area.min.y); row <= squareOf(area.max.y); ++row) {
        for (int column = squareOf(area.min.x); column <= squareOf(area.max.x); ++column) {
            const Vec2 jitter{chanceAt(column, row, seed + 1), chanceAt(column, row, seed + 2)};
            const Vec2 at = (Vec2{column + 0.15, row + 0.15} + jitter * 0.7) * litter.spacing;
            if (chanceAt(column, row, seed) < litter.chance && chunkAt(scenery, at) == chunk &&
                &scenery.groundAt(at) == &ground && suits(litter.place, scenery, at) &&
                !isInWall(scenery, at) && !isByShape(scenery, at)) {
                props.push_back({&scenery.styles->props[litter.prop], at});
            }
        }
    }
}

}  // namespace

PropLayout::PropLayout(const Scenery& scenery) : scenery_(&scenery) {
    for (const Prop& prop : scenery.props) {
        props_[chunkAt(scenery, prop.at)].push_back(prop);
    }
}

std::vector<const Prop*> PropLayout::propsIn(const Box& area) {
    std::vector<const Prop*> found;
    for (const ChunkId chunk : chunksOver(*scenery_, area)) {
        std::vector<Prop>& props = props_[chunk];
        if (littered_.insert(chunk).second) {
            for (const GroundStyle& ground : scenery_->styles->grounds) {
                for (const Litter& litter : ground.litter) {
                    scatter(*scenery_, ground, litter, chunk, props);
                }
            }
        }

        for (const Prop& prop : props) {
            if (area.contains(prop.at)) {
                found.push_back(&prop);
            }
        }
    }
    return found;
}

}  // namespace cinderpath

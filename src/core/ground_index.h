/// Says what ground is at a point, at a cost that does not grow with the map.
#pragma once

#include "core/area_index.h"
#include "core/terrain.h"

namespace cinderpath {

struct GroundIndex {
    GroundIndex() = default;
    explicit GroundIndex(const Terrain& terrain);

    GroundClass at(Vec2 point) const;

    AreaIndex water;
    AreaIndex pits;
    AreaIndex crawlways;
    AreaIndex lowCover;
};

}  // namespace cinderpath

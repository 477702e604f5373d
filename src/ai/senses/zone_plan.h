/// Which zones a point is in, and which zones are next to each other.
#pragma once

#include <set>
#include <utility>
#include <vector>

#include "core/area_index.h"
#include "core/terrain.h"

namespace cinderpath {

class ZonePlan {
public:
    /// Zones that are no more than `wallThickness` apart are adjacent.
    ZonePlan(const Terrain& terrain, double wallThickness);

    bool shareZone(Vec2 a, Vec2 b) const;

    /// False for two points that share one.
    bool areInAdjacentZones(Vec2 a, Vec2 b) const;

private:
    /// Several where they overlap. The floor that no zone covers is zone 0.
    std::vector<std::size_t> zonesAt(Vec2 point) const;

    AreaIndex outlines_;
    std::vector<std::size_t> zoneOfOutline_;

    /// The lower number comes first.
    std::set<std::pair<std::size_t, std::size_t>> adjacent_;
};

}  // namespace cinderpath

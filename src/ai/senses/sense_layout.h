/// The fixed shape of a level, arranged for the questions that sight and hearing ask of it.
#pragma once

#include <span>
#include <vector>

#include "ai/senses/zone_plan.h"
#include "content/mind.h"
#include "core/area_index.h"

namespace cinderpath {

/// A corner that juts into the floor.
struct WallCorner {
    Vec2 at;

    /// A unit vector, away from the wall.
    Vec2 outward;
};

/// Those of a ring that has the floor on its right.
std::vector<WallCorner> cornersOf(const Polygon& outline);

class SenseLayout {
public:
    /// `tallOutlines` border the solids, with no low cover.
    SenseLayout(const Terrain& terrain, std::span<const Polygon> tallOutlines,
                const NoiseRules& rules);

    bool isWallAt(Vec2 point) const { return !bounds_.contains(point) || solids_.holds(point); }
    bool isCrawlwayAt(Vec2 point) const { return crawlways_.holds(point); }

    /// Cover does not come between when either end is on top of it.
    bool hasLowCoverBetween(Vec2 from, Vec2 to) const;

    /// At least those within `range` of the point.
    std::span<const WallCorner> cornersNear(Vec2 point, double range) const;

    const ZonePlan& zones() const { return zones_; }

private:
    Box bounds_;
    AreaIndex solids_;
    AreaIndex lowCover_;
    AreaIndex crawlways_;
    ZonePlan zones_;

    /// From west to east.
    std::vector<WallCorner> corners_;
};

}  // namespace cinderpath

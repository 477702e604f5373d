/// Says what keeps the hero from a place that it could not get to even with every door open.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "check/findings/naming.h"
#include "check/ground/narrow_gaps.h"
#include "check/ground/wall_finder.h"

namespace cinderpath {

class HindranceFinder {
public:
    /// `territory` is the hero's, with every barrier forced. All must outlive it.
    HindranceFinder(const Territory& territory, const std::vector<NarrowGap>& gaps,
                    const MapNaming& naming, const WallFinder& walls)
        : territory_(&territory), gaps_(&gaps), naming_(&naming), walls_(&walls) {}

    /// Each is what follows "it", such as "is beyond a pit too wide to leap". Empty if there is
    /// nothing but wall in the way.
    std::string hindranceTo(std::size_t thing);
    std::string hindranceTo(const Polygon& area);

    /// Whether a shot of no length limit, and steered, could get to it.
    bool isOpenToShots(std::size_t thing);

    /// Whether the hero could walk from one to the other.
    bool areOnOneIsland(Vec2 a, Vec2 b) const;

private:
    using Arrival = std::function<bool(const Territory&)>;

    std::string hindranceTo(Vec2 point, const Arrival& getsThere);
    std::string blockedWayTo(Vec2 point) const;
    const Territory& territoryFor(const BodyBuild& build);

    const Territory* territory_;
    const std::vector<NarrowGap>* gaps_;
    const MapNaming* naming_;
    const WallFinder* walls_;

    /// Where the hero would get if it were built otherwise.
    std::map<BodyBuild, Territory> territories_;
};

}  // namespace cinderpath

/// Things that a designer has drawn inside a wall or off the map.
#pragma once

#include <optional>
#include <vector>

#include "check/findings/naming.h"
#include "core/area_index.h"

namespace cinderpath {

/// Says what is solid at a cost that does not grow with the map.
class WallFinder {
public:
    explicit WallFinder(const Terrain& terrain);

    /// Whether it is wall or off the map for `depth` all round. A point on a wall's face is not.
    bool isBuried(Vec2 point, double depth = 0.01) const;

    /// The number of a solid that is at the point.
    std::optional<std::size_t> solidAt(Vec2 point) const;

    /// Two points just outside the door, if there is floor at them and they are on opposite sides.
    std::optional<std::pair<Vec2, Vec2>> sidesOf(const Placement& door) const;

private:
    Box bounds_;
    AreaIndex solids_;
};

/// Adds an error for each to `findings`, in place of what the loader said about it. Returns which
/// of the level's placements have one.
std::vector<bool> addMisplaced(const MapNaming& naming, const WallFinder& walls,
                               std::vector<Finding>& findings);

}  // namespace cinderpath

/// Says what is solid at a point, at a cost that does not grow with the map.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "content/level.h"
#include "core/area_index.h"

namespace cinderpath {

class WallFinder {
public:
    /// How far outside a door floor is looked for, nearest first, in tiles: a thin one may be drawn
    /// in a wall's middle.
    static constexpr std::array doorsteps{0.1, 0.6};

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

}  // namespace cinderpath

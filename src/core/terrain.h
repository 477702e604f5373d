/// The fixed shape of a place: how far it goes, and what in it is solid.
#pragma once

#include <vector>

#include "core/geometry.h"

namespace cinderpath {

/// The longest side of a map, in tiles. Detour's 32-bit polygon references set it.
constexpr double mapSideLimit = 2048;

struct Terrain {
    /// Nothing walks beyond these.
    Box bounds;

    /// They may overlap, touch and reach past the bounds.
    std::vector<Polygon> solids;

    /// It stops walkers and flat shots, but not lobs or sight.
    std::vector<Polygon> lowCover;

    /// True inside a solid or low cover, or beyond the bounds.
    bool isSolidAt(Vec2 point) const;
};

}  // namespace cinderpath

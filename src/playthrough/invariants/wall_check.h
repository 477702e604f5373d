/// No pawn is in a solid, in a shut door or over the map's edge. It measures against the solids as
/// the map gave them, not the outlines that the physics made of them.
#pragma once

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "core/terrain.h"
#include "playthrough/invariants/evidence.h"

namespace cinderpath {

class WallCheck {
public:
    WallCheck(const Terrain& terrain, const Evidence& start);

    Complaint check(const Evidence& evidence);

private:
    struct Measured {
        Vec2 at;

        /// A pawn that a map starts in too tight a place may stay that deep, but go no deeper.
        double allowedDepth = 0;
    };

    using Square = std::pair<int, int>;

    void add(const std::vector<Polygon>& solids);
    std::vector<Square> squaresUnder(const Box& box) const;

    /// How far the disc reaches into the wall that it is deepest in; 0 if it is clear of them all.
    double depthOf(Entity pawn, const Evidence& evidence) const;

    Box bounds_;

    /// The walls, and from `firstLowCover_` on what a climber may be in.
    std::vector<Polygon> solids_;
    std::size_t firstLowCover_ = 0;

    std::map<Square, std::vector<std::size_t>> solidsOfSquare_;
    std::map<Entity, Measured> measured_;
};

}  // namespace cinderpath

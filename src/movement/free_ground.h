/// Where a pawn can be put down without having walked there.
#pragma once

#include <optional>

#include "nav/nav_mesh.h"
#include "physics/space.h"

namespace cinderpath {

/// A foothold is no further than this from its point, edge to edge, in tiles.
constexpr double footholdGap = 0.5;

struct GroundSearch {
    /// The pawn's own mesh and radius.
    const NavMesh& mesh;
    const Space& space;
    double radius = 0;

    /// Its body is not in its own way.
    Entity pawn;

    /// The nearest place to `point` on which the pawn fits, with no wall between the two. Others
    /// may be standing on it.
    std::optional<Vec2> footholdAt(Vec2 point) const;

    /// A place on floor or on the ground of `origin` that touches no body, and is clear of `origin`
    /// unless that is a bare point, as near to it as can be and by choice on the `side` of it. It
    /// can be walked to from there without going further off than `gap`, edge to edge.
    std::optional<Vec2> freeGroundBy(const Footprint& origin, Vec2 side, double gap) const;

    /// For one who comes out of a ladder or a portal. With no free ground it shares the foothold,
    /// and the physics eases the two apart.
    std::optional<Vec2> landingAt(const Footprint& end) const;
};

}  // namespace cinderpath

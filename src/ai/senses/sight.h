/// What a pawn can see.
#pragma once

#include "content/catalog.h"
#include "physics/space.h"
#include "world/world.h"

namespace cinderpath {

/// A unit vector and the cosine of the widest angle off it, and a radius in tiles.
struct FieldOfView {
    Vec2 facing;
    double peripheralLimit = -1;
    double radius = 0;
};

struct Sight {
    const Catalog& catalog;
    const World& world;
    const Space& space;

    /// As it is now. A hunter looks all round. The radius is 0 for a pawn that has no mind, or is
    /// blind, asleep or dormant.
    FieldOfView fieldOf(Entity viewer) const;

    /// Whether it would see one who stood upright at the point.
    bool canSee(Entity viewer, Vec2 point) const;

    /// With nothing between but low cover and the bars of gates.
    bool isClear(Vec2 from, Vec2 to) const;

    /// The point at which the line stops being clear, or else `to`.
    Vec2 endOfView(Vec2 from, Vec2 to) const;

private:
    std::optional<Hit> firstScreen(Vec2 from, Vec2 to) const;
};

}  // namespace cinderpath

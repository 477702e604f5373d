/// What a pawn can see.
#pragma once

#include "content/catalog.h"
#include "physics/space.h"
#include "world/world.h"

namespace cinderpath {

struct Sight {
    const Catalog& catalog;
    const World& world;
    const Space& space;

    /// Within `range` of the viewer's centre, with nothing between but the bars of gates, whichever
    /// way the viewer faces.
    bool isInView(Entity viewer, Entity other, double range) const;

    /// In view, and within the mind's peripheral limit.
    bool notices(Entity viewer, Entity other, const Mind& mind) const;
};

}  // namespace cinderpath

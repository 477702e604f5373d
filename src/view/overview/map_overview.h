/// A whole map as one picture, with what a designer needs to see drawn over it.
#pragma once

#include "art/bitmap.h"
#include "content/look/assets.h"
#include "content/look/map_art.h"
#include "view/overview/overview_marks.h"

namespace cinderpath {

class Simulation;

struct OverviewChoices {
    int pixelsPerTile = 0;
    bool showsNavmesh = false;
    std::vector<OverviewNote> notes;
};

/// The picture covers just the level's bounds, and shows the things of the simulation, which has a
/// hero. It needs a display. Throws `InputError`.
Bitmap drawOverview(const Simulation& simulation, const Level& level, MapArt art,
                    const Assets& assets, const OverviewChoices& choices);

}  // namespace cinderpath

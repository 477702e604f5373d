/// The things that are marked on the minimap.
#pragma once

#include <string_view>
#include <vector>

#include "ui/hud/chart.h"
#include "ui/scene.h"

namespace cinderpath {

struct ChartMarker {
    /// The name of a picture in `assets/interface/markers/`. Each has a shape of its own.
    std::string_view picture;

    Vec2 at;
};

/// What the hero has found, less the pawns that are too far off to be seen now.
std::vector<ChartMarker> markersOn(const Chart& chart, const Scene& scene);

}  // namespace cinderpath

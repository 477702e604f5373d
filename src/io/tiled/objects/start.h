/// Chooses where the hero begins.
#pragma once

#include "content/level.h"
#include "io/tiled/meaning/map_context.h"

namespace cinderpath {

/// Where the map's author asked for the start.
struct StartMarker {
    Vec2 point;
    const TiledLayer* layer = nullptr;

    /// Null if it is the layer's first tile.
    const TiledObject* object = nullptr;
};

std::optional<StartMarker> findStartMarker(const TiledMap& map, const ObjectRoles& roles,
                                           const MapConventions& conventions);

/// A point at which the hero is clear of the solids and the doors of `level`. That there is none
/// is a fatal fault.
Vec2 findStart(const MapContext& context, const std::optional<StartMarker>& marker,
               const Level& level);

}  // namespace cinderpath

/// The one pass from a map's files to its level and art, which playing and reviewing share.
#pragma once

#include <filesystem>
#include <vector>

#include "io/tiled/load_map.h"
#include "io/tiled/objects/map_triggers.h"
#include "io/tiled/objects/start.h"

namespace cinderpath {

/// The loaded map, and what each part of it came from. It points into the `MapFiles` and the
/// catalog that it was made with.
struct InterpretedMap {
    TiledMap map;
    ObjectRoles roles;

    /// The map's own.
    Properties properties;

    std::vector<MapThing> things;
    TriggerOrigins triggers;
    std::optional<StartMarker> startMarker;

    LoadedMap loaded;

    MapContext contextWith(const Catalog& catalog, MapFiles& files) const {
        return {map, properties, roles, catalog, files};
    }
};

/// Its faults go to `files`. Throws `InputError`.
InterpretedMap interpretMap(const std::filesystem::path& file, const Catalog& catalog,
                            const MapConventions& conventions, MapFiles& files);

}  // namespace cinderpath

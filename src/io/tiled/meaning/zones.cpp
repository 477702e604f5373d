#include "io/tiled/meaning/zones.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/tiled/format/object_reader.h"
#include "io/tiled/meaning/names.h"
#include "io/tiled/meaning/object_roles.h"

namespace cinderpath {

std::vector<Zone> findZones(const TiledMap& map, MapFiles& files) {
    std::vector<Zone> zones;
    for (const TiledLayer& layer : map.layers) {
        for (const TiledObject& object : layer.objects) {
            if (lowerCase(object.className) != zoneClass) {
                continue;
            }
            if (!object.outline.isClosed || object.outline.points.size() < 3) {
                files.warn(object.node,
                           fmt::format("{} is left out: a zone needs an area", describe(object)));
                continue;
            }

            requireWithinLimit(object.outline.points, object.node);
            zones.push_back({object.name.empty() ? fmt::format("zone#{}", object.id) : object.name,
                             object.outline.points});
        }
    }

    // A recording lists them by name, and must give back the same level.
    std::ranges::stable_sort(zones, {}, &Zone::name);
    return zones;
}

}  // namespace cinderpath

#include "io/tiled/objects/named_areas.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/spelling.h"
#include "io/data/forms/outline_form.h"
#include "io/tiled/meaning/property_values.h"

namespace cinderpath {

std::vector<Zone> findZones(const TiledMap& map, MapFiles& files) {
    std::vector<Zone> zones;
    for (const TiledLayer& layer : map.layers) {
        for (const TiledObject& object : layer.objects) {
            if (!isSameName(object.className, zoneClass)) {
                continue;
            }
            if (!object.outline.isClosed || !enclosesArea(object.outline.points)) {
                warnOf(object, "no_area", "it is left out: a zone needs an area", files);
                continue;
            }

            zones.push_back({object.name.empty() ? fmt::format("zone#{}", object.id) : object.name,
                             object.outline.points});
        }
    }

    // A recording lists them by name, and must give back the same level.
    std::ranges::stable_sort(zones, {}, &Zone::name);
    return zones;
}

}  // namespace cinderpath

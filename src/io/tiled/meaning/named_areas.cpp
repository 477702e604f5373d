#include "io/tiled/meaning/named_areas.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/data/placement_form.h"
#include "io/tiled/format/object_reader.h"
#include "io/tiled/meaning/names.h"
#include "io/tiled/meaning/object_roles.h"

namespace cinderpath {
namespace {

template <typename Area>
std::vector<Area> findAreas(const TiledMap& map, std::string_view className, MapFiles& files) {
    const bool needsName = className == triggerClass;
    std::vector<Area> areas;
    for (const TiledLayer& layer : map.layers) {
        for (const TiledObject& object : layer.objects) {
            if (lowerCase(object.className) != className) {
                continue;
            }
            if (!object.outline.isClosed || !enclosesArea(object.outline.points) ||
                (needsName && object.name.empty())) {
                files.warn(object.node,
                           fmt::format("{} is left out: a {} needs {}an area", describe(object),
                                       className, needsName ? "a name and " : ""));
                continue;
            }

            requireWithinLimit(object.outline.points, object.node);
            areas.push_back({object.name.empty() ? fmt::format("zone#{}", object.id) : object.name,
                             object.outline.points});
        }
    }

    // A recording lists them by name, and must give back the same level.
    std::ranges::stable_sort(areas, {}, &Area::name);
    return areas;
}

}  // namespace

std::vector<Zone> findZones(const TiledMap& map, MapFiles& files) {
    return findAreas<Zone>(map, zoneClass, files);
}

std::vector<TriggerArea> findTriggers(const TiledMap& map, MapFiles& files) {
    return findAreas<TriggerArea>(map, triggerClass, files);
}

}  // namespace cinderpath

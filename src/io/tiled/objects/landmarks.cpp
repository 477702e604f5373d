#include "io/tiled/objects/landmarks.h"

#include <map>

#include "core/spelling.h"
#include "io/tiled/objects/named_areas.h"

namespace cinderpath {

std::vector<Landmark> findLandmarks(const TiledMap& map, const std::optional<StartMarker>& start) {
    const TiledObject* marker = start ? start->object : nullptr;
    std::map<std::string_view, std::vector<const TiledObject*>> byName;
    for (const TiledLayer& layer : map.layers) {
        for (const TiledObject& object : layer.objects) {
            // Pictures are left out, so that moving one changes nothing but the map's looks.
            const bool isPlain = object.className.empty()
                                     ? !object.tile
                                     : isSameName(object.className, waypointClass);
            if (!object.name.empty() && (isPlain || &object == marker)) {
                byName[object.name].push_back(&object);
            }
        }
    }

    std::vector<Landmark> landmarks;
    for (const auto& [name, objects] : byName) {
        if (const TiledObject* object = objects.front(); objects.size() == 1) {
            landmarks.push_back({object->name, object == marker
                                                   ? std::nullopt
                                                   : std::optional(object->box().centre())});
        }
    }
    return landmarks;
}

}  // namespace cinderpath

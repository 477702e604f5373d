#include "io/tiled/objects/arena.h"

#include "content/horde.h"
#include "core/spelling.h"

namespace cinderpath {

std::optional<Arena> findArena(const MapContext& context, const Terrain& terrain) {
    const PropertyValues values = context.valuesOfMap();
    const bool isNamed = values.find("horde") != nullptr;

    std::vector<Vec2> gates;
    for (const TiledLayer& layer : context.map.layers) {
        for (const TiledObject& object : layer.objects) {
            if (!isSameName(object.className, hordeGateClass)) {
                continue;
            }

            if (!isNamed) {
                warnOf(object, "no_horde", "it lets nothing in, since the map has no 'horde'",
                       context.files);
            } else if (terrain.isSolidAt(object.box().centre())) {
                warnOf(object, "in_wall", "it is left out: a gate must be on the floor",
                       context.files);
            } else {
                gates.push_back(object.box().centre());
            }
        }
    }

    const std::vector<std::string_view> ids = hordeIdsOf(context.catalog);
    const std::optional<std::size_t> index = values.choice("horde", "horde", ids);
    if (!index) {
        return std::nullopt;
    }
    if (gates.empty()) {
        values.report("horde", "no_horde_gate",
                      "its waves need a way in; place an object of the class 'horde_gate'");
        return std::nullopt;
    }
    return Arena{std::string(ids[*index]), std::move(gates)};
}

}  // namespace cinderpath

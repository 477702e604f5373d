#include "io/tiled/load_map.h"

#include <algorithm>

#include "content/terrain_art.h"
#include "io/tiled/format/read_map.h"
#include "io/tiled/meaning/art.h"
#include "io/tiled/meaning/dressing.h"
#include "io/tiled/meaning/low_cover.h"
#include "io/tiled/meaning/marks.h"
#include "io/tiled/meaning/named_areas.h"
#include "io/tiled/meaning/open_ground.h"
#include "io/tiled/meaning/pawn_details.h"
#include "io/tiled/meaning/placements.h"
#include "io/tiled/meaning/solids.h"
#include "io/tiled/meaning/start.h"

namespace cinderpath {
namespace {

void summarise(const TiledLayer& layer, LoadedMap& loaded) {
    loaded.tileCount += layer.tiles.cells.size() - std::ranges::count(layer.tiles.cells, 0U);

    for (const TiledObject& object : layer.objects) {
        ObjectSummary summary{.id = object.id,
                              .name = object.name,
                              .className = object.className,
                              .box = object.box()};
        for (const Property& property : object.properties) {
            summary.properties.push_back({property.name, property.value});
        }
        loaded.objects.push_back(std::move(summary));
    }
}

LoadedMap loadWith(MapFiles& files, const std::filesystem::path& file, const Catalog& catalog,
                   const MapConventions& conventions) {
    const TiledMap map = readMap(file, files);
    checkMarks(map, conventions, files);

    const ObjectRoles roles(catalog, conventions, usesPalette(map));
    Solids solids = findSolids(map, roles, conventions, files);

    LoadedMap loaded;
    Level& level = loaded.level;
    level.terrain.bounds = map.bounds;
    for (const std::vector<Polygon>& ofLayer : solids.byLayer) {
        level.terrain.solids.insert(level.terrain.solids.end(), ofLayer.begin(), ofLayer.end());
    }
    level.terrain.lowCover = findLowCover(map, roles, files);
    addOpenGround(map, roles, files, level.terrain);
    level.terrain.zones = findZones(map, files);
    level.triggerAreas = findTriggers(map, files);
    addPlacements(map, roles, catalog, files, level);
    level.start = findStart(map, roles, conventions, catalog, level, files);

    loaded.art = makeArt(map, roles, conventions);
    loaded.art.images = files.images();
    if (roles.styles()) {
        dress(loaded.art, map, roles, solids, level.terrain, files);
    } else {
        loaded.art.solidsByLayer = std::move(solids.byLayer);
        loaded.art.plainGrounds = plainGroundsOf(findBareGround(map, roles));
    }
    loaded.reasons = std::move(solids.reasons);
    loaded.warnings = files.warnings();
    for (const TiledLayer& layer : map.layers) {
        summarise(layer, loaded);
    }
    loaded.sources = files.sources();
    return loaded;
}

}  // namespace

LoadedMap loadMap(const std::filesystem::path& file, const Catalog& catalog,
                  const MapConventions& conventions) {
    MapFiles files;
    return loadWith(files, file, catalog, conventions);
}

LoadedMap loadMap(const std::filesystem::path& file, const Catalog& catalog,
                  const MapConventions& conventions, std::vector<std::filesystem::path>& touched) {
    MapFiles files;
    try {
        LoadedMap loaded = loadWith(files, file, catalog, conventions);
        touched = loaded.sources;
        return loaded;
    } catch (const InputError&) {
        touched = files.sources();
        throw;
    }
}

}  // namespace cinderpath

#include "io/tiled/meaning/interpret_map.h"

#include <algorithm>
#include <cmath>

#include "content/look/terrain_art.h"
#include "io/data/forms/placement_form.h"
#include "io/tiled/format/read_map.h"
#include "io/tiled/ground/low_cover.h"
#include "io/tiled/ground/marks.h"
#include "io/tiled/ground/open_ground.h"
#include "io/tiled/ground/solids.h"
#include "io/tiled/meaning/art.h"
#include "io/tiled/meaning/dressing.h"
#include "io/tiled/objects/arena.h"
#include "io/tiled/objects/landmarks.h"
#include "io/tiled/objects/named_areas.h"
#include "io/tiled/objects/pawn_scripts.h"
#include "io/tiled/objects/pawn_starts.h"
#include "io/tiled/objects/placements.h"
#include "io/tiled/objects/thing_details.h"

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

Terrain terrainOf(const MapContext& context, const Solids& solids) {
    Terrain terrain{.bounds = context.map.bounds};
    for (const std::vector<Polygon>& ofLayer : solids.byLayer) {
        terrain.solids.insert(terrain.solids.end(), ofLayer.begin(), ofLayer.end());
    }
    terrain.lowCover = findLowCover(context.map, context.roles, context.files);
    addOpenGround(context.map, context.roles, context.files, terrain);
    terrain.zones = findZones(context.map, context.files);
    return terrain;
}

int areaLevelIn(const PropertyValues& values) {
    const double level = values.numberOr("area_level", 0, 0, areaLevelLimit);
    if (level != std::floor(level)) {
        values.report("area_level", "wrong_value", "a level is a whole number");
        return 0;
    }
    return static_cast<int>(level);
}

void readThings(const MapContext& context, InterpretedMap& result) {
    Level& level = result.loaded.level;
    result.things = addPlacements(context, level);

    LinkResolver links(result.things);
    readThingDetails(context, result.things, links, level);
    readPawnStarts(context, result.things, level);
    result.triggers = addTriggers(context, result.things, links, level);
    readPawnScripts(context, result.things, links, result.triggers.namesAtFault, level);
    warnOfTriggersWithNoArea(result.triggers, level, context.catalog, context.files);
}

}  // namespace

InterpretedMap interpretMap(const std::filesystem::path& file, const Catalog& catalog,
                            const MapConventions& conventions, MapFiles& files) {
    TiledMap read = readMap(file, files);
    ObjectRoles roles(catalog, conventions, read, usesPalette(read));
    InterpretedMap result{std::move(read), std::move(roles)};

    const MapContext context = result.contextWith(catalog, files);
    const TiledMap& map = result.map;
    context.valuesOfMap().attempt("", "odd_file", [&] {
        result.properties = PropertyReader(map.node.file(), files).of(map.node);
    });
    checkMarks(context, conventions);

    LoadedMap& loaded = result.loaded;
    Level& level = loaded.level;
    Solids solids = findSolids(map, context.roles, conventions, files);
    level.terrain = terrainOf(context, solids);
    readThings(context, result);
    result.startMarker = findStartMarker(map, context.roles, conventions);
    level.start = findStart(context, result.startMarker, level);
    level.landmarks = findLandmarks(map, result.startMarker);
    level.areaLevel = areaLevelIn(context.valuesOfMap());
    level.arena = findArena(context, level.terrain);

    loaded.art = makeArt(map, context.roles, conventions);
    loaded.art.images = files.images();
    if (context.roles.styles()) {
        dress(loaded.art, context, solids, level.terrain);
    } else {
        loaded.art.solidsByLayer = std::move(solids.byLayer);
        loaded.art.plainGrounds = plainGroundsOf(findBareGround(map, context.roles));
    }
    loaded.reasons = std::move(solids.reasons);
    loaded.warnings = files.warnings();
    loaded.sources = files.sources();
    for (const TiledLayer& layer : map.layers) {
        summarise(layer, loaded);
    }
    return result;
}

}  // namespace cinderpath

#include "io/tiled/review_map.h"

#include "io/tiled/meaning/interpret_map.h"
#include "io/tiled/objects/thing_details.h"
#include "io/tiled/review/findings.h"
#include "io/tiled/review/loose_ends.h"
#include "io/tiled/review/other_maps.h"
#include "io/tiled/review/unknown_names.h"

namespace cinderpath {
namespace {

void addSites(const InterpretedMap& map, const SiteFinder& sites, MapReview& review) {
    for (const MapThing& thing : map.things) {
        if (thing.kind != nullptr) {
            review.placementSites.push_back(sites.of(thing.object->node));
        }
    }
    for (const LinkedThings& origins : map.triggers.ofTriggers) {
        review.triggerSites.push_back(sites.of(origins.front()->object->node));
    }

    if (const std::optional<StartMarker>& marker = map.startMarker) {
        review.startSite = sites.of(marker->object ? marker->object->node : marker->layer->node);
        review.startSite.at = marker->point;
    } else {
        review.startSite = {.file = map.map.node.file().string(), .at = map.loaded.level.start};
    }
}

}  // namespace

MapReview reviewMap(const std::filesystem::path& file, const GameData& data) {
    MapFiles files;
    files.faults().keepAll();
    InterpretedMap map = interpretMap(file, data.catalog, data.conventions, files);
    const MapContext context = map.contextWith(data.catalog, files);

    MapReview review;
    review.itemsBrought = itemsIn(context.valuesOfMap(), "hero_brings", data.catalog);
    OtherMaps others(context, map, data.conventions);
    others.checkWaysOut();
    findUnusedScripts(context, map.things);
    findIdleTriggers(context, map, others);
    findUnknownNames(context, mapClassesOf(data));

    const SiteFinder sites(map.map);
    review.findings = findingsOf(files.faults().all(), sites);
    addSites(map, sites, review);
    review.neighbours = std::move(others).takeLevels();
    review.map = std::move(map.loaded);
    return review;
}

Level levelDespiteFaults(const std::filesystem::path& file, const GameData& data) {
    MapFiles files;
    files.faults().keepAll();
    return interpretMap(file, data.catalog, data.conventions, files).loaded.level;
}

}  // namespace cinderpath

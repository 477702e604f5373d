#include "scenario/read/read_portals.h"

#include <algorithm>

#include "core/input_error.h"
#include "io/data/passage_links.h"
#include "playthrough/map_shelf.h"

namespace cinderpath {
namespace {

void link(const JsonNode& node, Placement& passage, Scenario& scenario) {
    if (const auto fault = faultInLink(passage, scenario.level, scenario.catalog)) {
        node.fail(*fault);
    }
    if (passage.map.empty()) {
        return;
    }

    // It counts from the scenario's folder, and those of a Tiled map from that map's.
    passage.map = fileBeyond(passage, scenario.file);
    try {
        const std::shared_ptr<const LoadedMap> map = scenario.shelf->load(passage.map);
        arrivalIn(map->level, passage.leadsTo, scenario.catalog, passage.map);
        std::ranges::copy(map->warnings, std::back_inserter(scenario.warnings));
    } catch (const InputError& error) {
        node["map"].fail(error.what());
    }
}

}  // namespace

void linkPortals(const JsonNode& root, const MapConventions& conventions, Scenario& scenario) {
    std::vector<Placement>& placements = scenario.level.placements;
    if (std::ranges::any_of(placements, [](const Placement& each) { return !each.map.empty(); })) {
        scenario.shelf = std::make_shared<MapShelf>(scenario.catalog, conventions);
    }

    const std::optional<JsonNode> entities = root.find("entities");
    for (const JsonNode& node : entities ? entities->elements() : std::vector<JsonNode>{}) {
        Placement& placement =
            *std::ranges::find(placements, node["name"].text(), &Placement::name);
        if (scenario.catalog[placement.kind].isPassage()) {
            link(node, placement, scenario);
        }
    }
}

std::vector<const Level*> levelsBeyond(const Scenario& scenario) {
    return scenario.shelf ? scenario.shelf->levelsBeyond(scenario.level, scenario.mapFile)
                          : std::vector<const Level*>{};
}

}  // namespace cinderpath

#include "scenario/read/read_portals.h"

#include <algorithm>

#include "core/input_error.h"
#include "io/data/forms/passage_links.h"
#include "io/map_paths.h"
#include "playthrough/map_shelf.h"

namespace cinderpath {
namespace {

/// Gives `map` as a whole path. It counts from the scenario's folder, and those of a Tiled map from
/// that map's.
void openMap(const JsonNode& node, std::string& map, const std::string& arrival,
             Scenario& scenario) {
    if (map.empty()) {
        return;
    }

    map = fileBeyond(map, scenario.file);
    try {
        const std::shared_ptr<const LoadedMap> loaded = scenario.shelf->load(map);
        arrivalIn(loaded->level, arrival, scenario.catalog, map);
        std::ranges::copy(loaded->warnings, std::back_inserter(scenario.warnings));
    } catch (const InputError& error) {
        node["map"].fail(error.what());
    }
}

void linkPassage(const JsonNode& node, Placement& passage, Scenario& scenario) {
    if (const auto fault = faultInLink(passage, scenario.level, scenario.catalog)) {
        node.fail(*fault);
    }
    openMap(node, passage.map, passage.leadsTo, scenario);
}

void openMapsOfTriggers(const JsonNode& triggers, Scenario& scenario) {
    for (const auto& [name, node] : triggers.members()) {
        if (node.isObject()) {
            Trigger& trigger = *std::ranges::find(scenario.level.triggers, name, &Trigger::name);
            openMap(node, trigger.map, trigger.leadsTo, scenario);
        }
    }
}

}  // namespace

void linkPortals(const JsonNode& root, const MapConventions& conventions, Scenario& scenario) {
    std::vector<Placement>& placements = scenario.level.placements;
    if (!mapsNamedBy(scenario.level).empty()) {
        scenario.shelf = std::make_shared<MapShelf>(scenario.catalog, conventions);
    }

    const std::optional<JsonNode> entities = root.find("entities");
    for (const JsonNode& node : entities ? entities->elements() : std::vector<JsonNode>{}) {
        Placement& placement =
            *std::ranges::find(placements, node["name"].text(), &Placement::name);
        if (scenario.catalog[placement.kind].isPassage()) {
            linkPassage(node, placement, scenario);
        }
    }
    if (const std::optional<JsonNode> triggers = root.find("triggers")) {
        openMapsOfTriggers(*triggers, scenario);
    }
}

std::vector<const Level*> levelsBeyond(const Scenario& scenario) {
    return scenario.shelf ? scenario.shelf->levelsBeyond(scenario.level, scenario.mapFile)
                          : std::vector<const Level*>{};
}

}  // namespace cinderpath

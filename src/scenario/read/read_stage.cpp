#include "scenario/read/read_stage.h"

#include <algorithm>

#include <fmt/core.h>

#include "io/data/forms/ground_forms.h"
#include "io/data/forms/outline_form.h"
#include "io/data/forms/placement_form.h"
#include "io/data/forms/trigger_form.h"
#include "io/data/kinds/read_kind.h"
#include "io/data/read_script.h"
#include "io/json/json_forms.h"
#include "nav/outlines.h"
#include "playthrough/playthrough.h"
#include "scenario/read/check_triggers.h"
#include "scenario/read/read_names.h"
#include "scenario/read/read_portals.h"
#include "scenario/read/read_terrain.h"

namespace cinderpath {
namespace {

/// A pawn with overrides gets a kind of its own.
KindId readKindOf(const JsonNode& node, Catalog& catalog) {
    const KindId id = readKindId(node["kind"], catalog);
    Kind kind = catalog[id];

    std::vector<std::string_view> keys = settingKeysOf(kind);
    keys.insert(keys.begin(), {"name", "kind", "at"});
    if (kind.fixture == Fixture::Lever) {
        keys.emplace_back("opens");
    }
    std::ranges::copy(detailKeysOf(kind), std::back_inserter(keys));
    if (kind.pawn && !kind.prop) {
        keys.emplace_back("tag");
    }
    node.allowOnly(keys);

    if (!kind.pawn) {
        return id;
    }
    readPawnSettings(node, catalog, kind);
    return catalog.add(std::move(kind));
}

Placement readEntity(const JsonNode& node, Scenario& scenario) {
    Placement placement{.name = node["name"].text(),
                        .kind = readKindOf(node, scenario.catalog),
                        .at = readPoint(node["at"])};
    if (placement.name.empty() ||
        std::ranges::count(scenario.level.placements, placement.name, &Placement::name) > 0) {
        node["name"].fail(placement.name.empty() ? "a name cannot be empty"
                                                 : "something else already has this name");
    }

    readDetails(node, scenario.catalog, placement);
    if (scenario.catalog[placement.kind].isDoor()) {
        placement.halfSize = {0.5, 0.5};
        placement.at =
            Vec2{std::floor(placement.at.x), std::floor(placement.at.y)} + placement.halfSize;
    }
    return placement;
}

/// A pawn that only overlaps a wall is eased out of it. One with its centre inside has no side to
/// come out on, and one with no room nearby would stay in it.
void checkPawnHasRoom(const JsonNode& node, const Placement& pawn, const Terrain& shutTerrain,
                      Scenario& scenario) {
    const Kind& kind = scenario.catalog[pawn.kind];
    const Crossings crossings = crossingsAtRest(kind);
    const Terrain walls = shutTerrain.walledFor(
        {.water = true, .pits = true, .crawlways = true, .lowCover = crossings.lowCover});
    if (walls.isSolidAt(pawn.at)) {
        node.fail("this is inside a wall or a door, or off the map");
    }
    if (const GroundForm* ground = openGroundAt(pawn.at, shutTerrain);
        ground != nullptr && shutTerrain.walledFor(crossings).isSolidAt(pawn.at)) {
        node.fail(fmt::format("this is in {}, which '{}' cannot cross; see its 'moves'",
                              ground->words, pawn.name));
    }

    constexpr double snugFit = 0.005;
    const double radius = kind.radius;
    const std::optional<Vec2> room = nearestStandingPoint(walls, pawn.at, radius - snugFit);
    if (!room || distance(*room, pawn.at) > radius * 1.5) {
        node.fail(fmt::format("there is no room here for a radius of {}", radius));
    }
    if (*room != pawn.at) {
        scenario.warnings.push_back(fmt::format(
            "{}: {}: '{}' overlaps a wall, so it starts {:.2f} from here", scenario.file,
            node.place(), pawn.name, distance(*room, pawn.at) + snugFit));
    }
}

/// It is no error, since a scenario may be about something that is out of reach.
void warnIfBuried(const JsonNode& node, const Placement& thing, Scenario& scenario) {
    const Terrain& terrain = scenario.level.terrain;
    if (!terrain.isSolidAt(thing.at)) {
        return;
    }

    std::string_view where = "off the map";
    if (terrain.bounds.contains(thing.at)) {
        where = isInsideAny(thing.at, terrain.solids) ? "inside a wall" : "inside low cover";
    }
    scenario.warnings.push_back(fmt::format("{}: {}: the centre of '{}' is {}", scenario.file,
                                            node.place(), thing.name, where));
}

/// Before the map's own things, as in play, since their order decides whose turn comes first.
void readHero(const JsonNode& node, Scenario& scenario) {
    scenario.level.start = readPoint(node);
    scenario.level = withHero(std::move(scenario.level), scenario.catalog);
    checkPawnHasRoom(node, scenario.level.placements.front(),
                     withDoorsShut(scenario.level, scenario.catalog), scenario);
}

std::vector<std::string> readDoorNames(const JsonNode& node, const Scenario& scenario) {
    std::vector<std::string> names;
    for (const JsonNode& name : node.isArray() ? node.elements() : std::vector{node}) {
        const Placement* door = readName(name, scenario);
        if (door == nullptr || !scenario.catalog[door->kind].isDoor()) {
            name.fail(fmt::format("'{}' is not a door", name.text()));
        }
        if (std::ranges::count(names, door->name) > 0) {
            name.fail("this door is named twice");
        }
        names.push_back(door->name);
    }
    return names;
}

/// Nothing for an entity with no tag.
std::optional<JsonNode> scriptOfTag(const JsonNode& entity, const JsonNode& root) {
    const std::optional<JsonNode> tag = entity.find("tag");
    if (tag && (entity.find("script") || !root.find("scripts"))) {
        tag->fail("a 'tag' names one of the scenario's 'scripts', in place of a 'script'");
    }
    return tag ? std::optional(scriptTagged(*tag, root["scripts"])) : std::nullopt;
}

/// Also of those that no tag names.
void checkFormOfScripts(const JsonNode& root) {
    if (const std::optional<JsonNode> scripts = root.find("scripts")) {
        for (const auto& [tag, script] : scripts->members()) {
            readScript(script);
        }
    }
}

void readEntities(const JsonNode& root, Scenario& scenario) {
    const std::vector<JsonNode> nodes = root["entities"].elements();
    std::vector<Placement>& placements = scenario.level.placements;
    std::size_t index = placements.size();
    for (const JsonNode& node : nodes) {
        placements.push_back(readEntity(node, scenario));
        if (const std::optional<JsonNode> script = scriptOfTag(node, root)) {
            placements.back().script = readScript(*script);
        }
    }

    const Terrain shutTerrain = withDoorsShut(scenario.level, scenario.catalog);
    for (const JsonNode& node : nodes) {
        Placement& placement = placements[index++];
        if (scenario.catalog[placement.kind].pawn) {
            checkPawnHasRoom(node["at"], placement, shutTerrain, scenario);
        } else {
            warnIfBuried(node["at"], placement, scenario);
        }
        if (const std::optional<JsonNode> opens = node.find("opens")) {
            placement.opens = readDoorNames(*opens, scenario);
        }

        checkDetailNames(node, scenario.level, scenario.catalog);
        if (const std::optional<JsonNode> script = scriptOfTag(node, root)) {
            checkScriptNames(*script, scenario.level, scenario.catalog);
        }
    }
}

}  // namespace

void readStage(const JsonNode& root, const MapConventions& conventions, Scenario& scenario) {
    readTerrain(root, conventions, scenario);
    if (const std::optional<JsonNode> hero = root.find("hero")) {
        readHero(*hero, scenario);
    }
    readTriggers(root, scenario.catalog, scenario.level);
    readZones(root, scenario.level.terrain);
    checkFormOfScripts(root);
    if (root.find("entities")) {
        readEntities(root, scenario);
    }
    linkTriggers(root, scenario.catalog, scenario.level);
    checkTriggers(root, scenario);
    linkPortals(root, conventions, scenario);
}

}  // namespace cinderpath

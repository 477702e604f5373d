#include "io/tiled/objects/trigger_actions.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "content/trigger_subjects.h"
#include "io/data/forms/placement_form.h"
#include "io/file_paths.h"
#include "io/tiled/objects/thing_details.h"

namespace cinderpath {
namespace {

constexpr std::string_view earlierCounts =
    "areas with one name are one trigger, and an earlier one's value counts";

/// A lever's `opens`, a speaker's `says` and a passage's `leads_to` are its own, and no action.
bool isAction(std::string_view property, const MapThing& thing, const Catalog& catalog) {
    if (thing.kind == nullptr) {
        return true;
    }
    if (property == "opens") {
        return thing.kind->fixture != Fixture::Lever;
    }
    if (property == "says") {
        return !speaksItself(*thing.kind, catalog);
    }
    return !thing.kind->isPassage() || (property != "leads_to" && property != "map");
}

bool canSpawn(const MapThing& thing) {
    return thing.kind != nullptr && canBeSpawned(*thing.kind);
}

bool canWake(const MapThing& thing) {
    return thing.kind != nullptr && canBeWoken(*thing.kind);
}

void addNewNames(const std::vector<std::string>& more, std::vector<std::string>& names) {
    if (more.empty()) {
        return;
    }

    std::set<std::string> present(names.begin(), names.end());
    std::ranges::copy_if(more, std::back_inserter(names), [&present](const std::string& name) {
        return present.insert(name).second;
    });
}

/// For what a trigger has only one of. A copy of an area says the same, and that is no fault.
template <typename Value>
void keepFirst(const PropertyValues& values, std::string_view property, const Value& value,
               Value& kept) {
    if (kept == Value{}) {
        kept = value;
    } else if (value != Value{} && value != kept) {
        values.warn(property, "shared_name", std::string(earlierCounts));
    }
}

void readOtherMap(const PropertyValues& values, const MapContext& context, Trigger& trigger) {
    const std::string path = mapPathIn(values, context.map);
    if (path.empty()) {
        return;
    }
    if (!isMapPath(path)) {
        values.report("map", "wrong_value",
                      fmt::format("'{}' is not the file of a map, a .tmj or a .json", path));
        return;
    }

    // A map of ours may lead to one that is yet to be made, but another game's doors are doors.
    std::error_code ignored;
    if (context.roles.gravity() == Gravity::Warning && values.find("leads_to") == nullptr &&
        !std::filesystem::exists(resolvePath(context.map.node.file().parent_path(), path),
                                 ignored)) {
        values.warn("map", "missing_map", fmt::format("cannot find the map '{}'", path));
        return;
    }

    keepFirst(values, "map", path, trigger.map);
    keepFirst(values, "leads_to", arrivalNameIn(values), trigger.leadsTo);
}

void readTravel(const MapThing& thing, const MapContext& context, LinkResolver& links,
                Trigger& trigger) {
    const PropertyValues values = context.valuesOf(*thing.object);
    const bool leavesMap = values.find("map") != nullptr;
    if (leavesMap ? trigger.arrival.has_value()
                  : !trigger.map.empty() && values.find("leads_to") != nullptr) {
        values.warn(leavesMap ? "map" : "leads_to", "shared_name", std::string(earlierCounts));
    } else if (leavesMap) {
        readOtherMap(values, context, trigger);
    } else if (const MapThing* end = links.followToOne(
                   values, "leads_to", {"object", [](const MapThing&) { return true; }}, &thing)) {
        keepFirst(values, "leads_to", std::optional(end->at), trigger.arrival);
    }
}

}  // namespace

LinkedThings addActions(const MapThing& thing, const MapContext& context, const Level& level,
                        LinkResolver& links, Trigger& trigger) {
    const Catalog& catalog = context.catalog;
    const PropertyValues values = context.valuesOf(*thing.object);
    trigger.repeats = values.flag("repeats") || trigger.repeats;
    if (isAction("opens", thing, catalog)) {
        addNewNames(doorsIn(values, links), trigger.opens);
    }
    if (isAction("says", thing, catalog)) {
        keepFirst(values, "says", values.text("says"), trigger.says);
    }
    keepFirst(values, "gives", itemsIn(values, "gives", catalog), trigger.gives);
    keepFirst(values, "treasure", values.numberOr("treasure", 0, 0, treasureLimit),
              trigger.treasure);
    if (isAction("map", thing, catalog)) {
        readTravel(thing, context, links, trigger);
    }

    LinkedThings heldBack =
        links.follow(values, "spawns", {"pawn, item or loose prop", canSpawn}, &thing);
    addNewNames(placedNamesOf(heldBack), trigger.spawns);

    const LinkedThings wakes = links.follow(values, "wakes", {"pawn", canWake}, &thing);
    addNewNames(placedNamesOf(wakes), trigger.wakes);
    std::ranges::copy_if(wakes, std::back_inserter(heldBack), [&level](const MapThing* pawn) {
        return !level.placements[pawn->placement].isAsleep;
    });
    return heldBack;
}

bool hasActions(const Trigger& trigger) {
    return !trigger.opens.empty() || !trigger.spawns.empty() || !trigger.wakes.empty() ||
           !trigger.says.empty() || !trigger.gives.empty() || trigger.treasure > 0 ||
           trigger.arrival || !trigger.map.empty();
}

bool statesActions(const MapThing& thing, const Catalog& catalog) {
    constexpr auto actions = std::to_array<std::string_view>(
        {"opens", "spawns", "wakes", "says", "gives", "treasure", "leads_to", "map"});
    const PropertyValues values(*thing.object);
    return std::ranges::any_of(actions, [&](std::string_view action) {
        return values.find(action) != nullptr && isAction(action, thing, catalog);
    });
}

}  // namespace cinderpath

#include "io/tiled/objects/thing_details.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/area_index.h"
#include "core/spelling.h"
#include "io/data/forms/passage_links.h"
#include "io/plain_text.h"

namespace cinderpath {
namespace {

std::vector<std::string_view> itemIdsOf(const Catalog& catalog) {
    std::vector<std::string_view> ids = catalog.kindIds();
    std::erase_if(ids, [&](std::string_view id) { return !catalog[*catalog.findKind(id)].item; });
    return ids;
}

std::optional<KindId> findItem(std::string_view id, const Catalog& catalog) {
    const std::optional<KindId> kind = catalog.findKind(spelledAsIn(id, catalog.kindIds()));
    return kind && catalog[*kind].item ? kind : std::nullopt;
}

/// An item's id, or else a link to an item that lies on the map.
std::optional<KindId> readDoorKey(const PropertyValues& values, LinkResolver& links,
                                  const Catalog& catalog) {
    const Property* key = values.find("key");
    if (key == nullptr) {
        return std::nullopt;
    }

    if (key->node.isText() && !key->node.readsAsNumber()) {
        const std::string text = values.text("key");
        if (const std::optional<KindId> item = findItem(text, catalog)) {
            return item;
        }
        if (!links.knows(text)) {
            values.report("key", "wrong_value", describeUnknown("item", text, itemIdsOf(catalog)));
            return std::nullopt;
        }
    }

    const LinkedThings items = links.follow(
        values, "key",
        {"item", [](const MapThing& thing) { return thing.kind != nullptr && thing.kind->item; }});
    const auto other = std::ranges::adjacent_find(items, std::not_equal_to{}, &MapThing::kindId);
    if (other != items.end()) {
        values.report("key", "wrong_link",
                      fmt::format("a door has one kind of key, but this links to a {} and a {}",
                                  other[0]->kind->id, other[1]->kind->id));
        return std::nullopt;
    }
    return items.empty() ? std::nullopt : std::optional(items.front()->kindId);
}

std::vector<std::string> linesIn(const PropertyValues& values, const Kind& kind,
                                 const Catalog& catalog) {
    std::string line = values.text("says");
    if (const std::string id = kind.item ? "" : values.text("dialogue"); !id.empty()) {
        const std::vector<std::string_view> ids = catalog.dialogueIds();
        if (const Dialogue* dialogue = catalog.findDialogue(spelledAsIn(id, ids))) {
            if (!line.empty()) {
                values.warn("says", "misplaced_property",
                            "it is never said, as there is a dialogue");
            }
            return dialogue->lines;
        }
        values.report("dialogue", "missing_dialogue", describeUnknown("dialogue", id, ids));
    }
    return line.empty() ? std::vector<std::string>{} : std::vector{std::move(line)};
}

void readPassage(const MapThing& thing, const MapContext& context, LinkResolver& links,
                 const AreaIndex& walls, Level& level) {
    // Another game's portal may name a map too, and often stands in a wall.
    PropertyValues values = context.valuesOf(*thing.object);
    const bool isForeign = context.roles.gravity() == Gravity::Warning &&
                           values.find("map") != nullptr && level.terrain.bounds.contains(thing.at);
    if (!isForeign) {
        values = values.atLeast(Gravity::Fatal);
    }

    // Only what bears on this one, since a fault is looked for in all of it.
    Level around{
        .terrain = {level.terrain.bounds, walls.overlapping(Box{thing.at, thing.at}.grown(1))}};

    Placement& placement = level.placements[thing.placement];
    placement.map = mapPathIn(values, context.map);
    if (!placement.map.empty()) {
        placement.leadsTo = arrivalNameIn(values);
    } else if (values.find("map") != nullptr) {
        return;
    } else if (values.find("leads_to") != nullptr) {
        const Fixture fixture = thing.kind->fixture;
        const auto isEnd = [fixture](const MapThing& other) {
            return other.kind != nullptr && other.kind->fixture == fixture;
        };
        const MapThing* end = links.followToOne(
            values, "leads_to", {fixture == Fixture::Ladder ? "ladder" : "portal", isEnd}, &thing);
        if (end == nullptr) {
            return;
        }
        placement.leadsTo = end->name;
        around.placements.push_back({.name = end->name, .kind = end->kindId});
    }

    if (std::optional<std::string> fault = faultInLink(placement, around, context.catalog)) {
        values.report("", around.terrain.isSolidAt(placement.at) ? "in_wall" : "wrong_link",
                      std::move(*fault));
    }
}

}  // namespace

void readThingDetails(const MapContext& context, const std::vector<MapThing>& things,
                      LinkResolver& links, Level& level) {
    std::optional<AreaIndex> walls;
    for (const MapThing& thing : things) {
        if (thing.kind == nullptr) {
            continue;
        }

        const Kind& kind = *thing.kind;
        const PropertyValues values = context.valuesOf(*thing.object);
        Placement& placement = level.placements[thing.placement];
        placement.label = values.text("label");
        if (speaksItself(kind, context.catalog)) {
            placement.lines = linesIn(values, kind, context.catalog);
        }

        if (kind.fixture == Fixture::Door) {
            placement.key = readDoorKey(values, links, context.catalog);
        } else if (kind.fixture == Fixture::Lever) {
            placement.opens = doorsIn(values.atLeast(Gravity::Fatal), links);
        } else if (kind.isPassage()) {
            if (!walls) {
                constexpr Crossings allButCover{.water = true, .pits = true, .crawlways = true};
                walls.emplace(level.terrain.walledFor(allButCover).solids, level.terrain.bounds);
            }
            readPassage(thing, context, links, *walls, level);
        }
    }
}

bool isMonster(const Kind& kind, const Catalog& catalog) {
    if (!kind.pawn || kind.prop || kind.item || kind.isMount() || kind.pawn->isSign) {
        return false;
    }

    const std::optional<KindId> hero = catalog.findKind(heroId);
    return !kind.pawn->team || !hero || kind.pawn->team != catalog[*hero].pawn->team;
}

bool speaksItself(const Kind& kind, const Catalog& catalog) {
    return kind.item || (kind.pawn && !kind.prop && !kind.isMount() && !isMonster(kind, catalog));
}

std::vector<std::string> doorsIn(const PropertyValues& values, LinkResolver& links) {
    const auto isDoor = [](const MapThing& thing) {
        return thing.kind != nullptr && thing.kind->isDoor();
    };
    return placedNamesOf(links.follow(values, "opens", {"door", isDoor}));
}

std::vector<KindId> itemsIn(const PropertyValues& values, std::string_view property,
                            const Catalog& catalog) {
    std::vector<KindId> items;
    for (const std::string& id : values.names(property)) {
        if (const std::optional<KindId> item = findItem(id, catalog)) {
            items.push_back(*item);
        } else {
            values.report(property, "wrong_value", describeUnknown("item", id, itemIdsOf(catalog)));
        }
    }
    return items;
}

std::string mapPathIn(const PropertyValues& values, const TiledMap& map) {
    std::string path = values.text("map");
    std::ranges::replace(path, '\\', '/');
    if (path.empty() || std::filesystem::path(path).is_absolute()) {
        return path;
    }

    // Tiled writes a template's paths from the template's own folder.
    const std::filesystem::path& writer = values.find("map")->node.file();
    if (writer == map.node.file()) {
        return path;
    }
    const auto folderOf = [](const std::filesystem::path& file) {
        return std::filesystem::absolute(file).lexically_normal().parent_path();
    };
    return (folderOf(writer) / path)
        .lexically_normal()
        .lexically_proximate(folderOf(map.node.file()))
        .string();
}

bool isMapPath(std::string_view path) {
    const std::string lower = lowerCase(path);
    return lower.ends_with(".tmj") || lower.ends_with(".json");
}

std::string arrivalNameIn(const PropertyValues& values) {
    const Property* arrival = values.find("leads_to");
    if (arrival != nullptr && arrival->node.isNumber()) {
        values.report("leads_to", "wrong_link",
                      "with a 'map', this is the name of an object there, as text; an object that "
                      "is picked in Tiled is on this map");
        return "";
    }
    return values.text("leads_to");
}

}  // namespace cinderpath

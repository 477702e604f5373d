#include "io/tiled/meaning/placements.h"

#include <algorithm>
#include <map>
#include <sstream>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/data/ground_forms.h"
#include "io/tiled/meaning/names.h"
#include "io/tiled/meaning/pawn_details.h"
#include "nav/outlines.h"

namespace cinderpath {
namespace {

/// An object of the map, and what it has become if it is not scenery.
struct Entry {
    const TiledObject* object = nullptr;
    std::optional<Placement> placement;
    bool isDoor = false;
};

/// A door with no width or no height fills the cell that way.
Box doorwayOf(Box box, double cellHeight) {
    constexpr double leastSize = 1e-6;
    if (box.size().x < leastSize) {
        box.min.x = std::floor(box.min.x);
        box.max.x = box.min.x + 1;
    }
    if (box.size().y < leastSize) {
        box.min.y = std::floor(box.min.y / cellHeight) * cellHeight;
        box.max.y = box.min.y + cellHeight;
    }
    return box;
}

Vec2 standingPointOf(const TiledObject& object, const Kind& kind, const TiledMap& map,
                     const Terrain& terrain, MapFiles& files) {
    const Vec2 wanted = object.box().centre();
    const std::optional<Vec2> found =
        nearestStandingPoint(terrain.walledFor(crossingsAtRest(kind)), wanted, kind.radius);
    if (!found) {
        object.node.fail(
            fmt::format("{}: the {} fits nowhere on this map", describe(object), kind.id));
    }

    // A pawn that just touches a wall is nudged by a hair, which is not worth a word.
    constexpr double leastMove = 0.01;
    if (distance(*found, wanted) > leastMove) {
        const Vec2 pixels = *found * map.cellSize.x;
        files.warn(object.node,
                   fmt::format("{}: the {} does not fit here, and is moved to {:.0f},{:.0f}",
                               describe(object), kind.id, pixels.x, pixels.y));
    }
    return *found;
}

void giveNames(std::vector<Entry>& entries, const Catalog& catalog) {
    std::map<std::string, int> uses{{std::string(heroId), 1}, {"", 1}};
    for (const Entry& entry : entries) {
        uses[entry.object->name] += entry.placement ? 1 : 0;
    }

    std::map<std::string, int> stemUses;
    for (Entry& entry : entries) {
        if (!entry.placement) {
            continue;
        }
        if (uses[entry.object->name] == 1) {
            entry.placement->name = entry.object->name;
            continue;
        }

        // Ids repeat in old and hand-written maps.
        const std::string stem =
            fmt::format("{}#{}", catalog[entry.placement->kind].id, entry.object->id);
        std::string& name = entry.placement->name;
        do {
            const int count = ++stemUses[stem];
            name = count == 1 ? stem : fmt::format("{}.{}", stem, count);
        } while (uses.contains(name));
    }
}

/// Only of the first, since a map pasted together by hand may repeat hundreds.
void warnOfSharedId(const std::vector<Entry>& entries, MapFiles& files) {
    std::map<int, const TiledObject*> owners;
    for (const Entry& entry : entries) {
        const TiledObject& object = *entry.object;
        const auto [owner, isNew] = owners.try_emplace(object.id, &object);
        if (!isNew && object.id != 0) {
            files.warn(object.node, fmt::format("{} has the same id as the object at {}",
                                                describe(object), owner->second->node.place()));
            return;
        }
    }
}

/// Resolves the value of one lever's `opens`.
class DoorFinder {
public:
    DoorFinder(const std::vector<Entry>& entries, const TiledObject& lever, const JsonNode& place)
        : entries_(&entries), lever_(&lever), place_(place) {}

    std::vector<std::string> doorsOf(const JsonValue& value) {
        add(value);
        return std::move(doors_);
    }

private:
    void add(const JsonValue& value) {
        if (const auto* id = std::get_if<double>(&value.content)) {
            addById(*id);
        } else if (const auto* names = std::get_if<std::string>(&value.content)) {
            std::istringstream stream(*names);
            for (std::string name; std::getline(stream >> std::ws, name, ',');) {
                addByName(name.substr(0, name.find_last_not_of(" \t\r\n") + 1));
            }
        } else if (const auto* items = std::get_if<JsonValue::Array>(&value.content)) {
            std::ranges::for_each(*items, [this](const JsonValue& item) { add(item); });
        } else {
            fail("expected an object, the name of a door, or a list of them");
        }
    }

    void addById(double id) {
        if (id == 0) {
            return;  // how Tiled writes a reference that is not set
        }

        const auto hasId = [id](const Entry& entry) { return entry.object->id == id; };
        const auto found = std::ranges::find_if(*entries_, hasId);
        if (found == entries_->end()) {
            fail(fmt::format("there is no object {}", id));
        }
        if (const auto other = std::find_if(std::next(found), entries_->end(), hasId);
            other != entries_->end()) {
            fail(fmt::format("more than one object has the id {}: at {} and at {}", id,
                             found->object->node.place(), other->object->node.place()));
        }
        addDoor(*found);
    }

    /// Several doors may share a name, and then all of them open.
    void addByName(const std::string& name) {
        if (name.empty()) {
            return;
        }

        const Entry* namesake = nullptr;
        bool found = false;
        std::vector<std::string_view> doorNames;
        for (const Entry& entry : *entries_) {
            const bool matches = entry.object->name == name;
            if (entry.isDoor && (matches || entry.placement->name == name)) {
                addDoor(entry);
                found = true;
            } else if (matches) {
                namesake = &entry;
            } else if (entry.isDoor) {
                doorNames.emplace_back(entry.placement->name);
            }
        }

        if (!found && namesake != nullptr) {
            failAsNoDoor(*namesake);
        }
        if (!found) {
            fail(describeUnknown("door", name, doorNames));
        }
    }

    void addDoor(const Entry& entry) {
        if (!entry.isDoor) {
            failAsNoDoor(entry);
        }
        if (std::ranges::count(doors_, entry.placement->name) == 0) {
            doors_.push_back(entry.placement->name);
        }
    }

    [[noreturn]] void failAsNoDoor(const Entry& entry) const {
        fail(fmt::format("{} is not a door; its class is '{}'", describe(*entry.object),
                         entry.object->className));
    }

    [[noreturn]] void fail(std::string_view cause) const {
        place_.fail(fmt::format("'opens' of {}: {}", describe(*lever_), cause));
    }

    const std::vector<Entry>* entries_;
    const TiledObject* lever_;
    JsonNode place_;
    std::vector<std::string> doors_;
};

std::vector<std::string> doorsOpenedBy(const TiledObject& lever,
                                       const std::vector<Entry>& entries) {
    for (const Property& property : lever.properties) {
        if (lowerCase(property.name) == "opens") {
            return DoorFinder(entries, lever, property.node).doorsOf(property.value);
        }
    }
    return {};
}

Placement place(const TiledObject& object, KindId id, const Kind& kind, const TiledMap& map,
                const Terrain& terrain, MapFiles& files) {
    if (kind.pawn) {
        return {.kind = id, .at = standingPointOf(object, kind, map, terrain, files)};
    }

    const Box box = kind.isDoor() ? doorwayOf(object.box(), map.cellHeight()) : object.box();
    if (!terrain.bounds.contains(box.centre())) {
        files.warn(object.node, fmt::format("{} is outside the map", describe(object)));
    }
    if (const GroundForm* ground = openGroundAt(box.centre(), terrain);
        kind.item && ground != nullptr && ground->areas == &Terrain::pits) {
        files.warn(object.node, fmt::format("{} is over a pit", describe(object)));
    }
    return {.kind = id, .at = box.centre(), .halfSize = kind.isDoor() ? box.size() / 2 : Vec2{}};
}

}  // namespace

void addPlacements(const TiledMap& map, const ObjectRoles& roles, const Catalog& catalog,
                   MapFiles& files, Level& level) {
    std::vector<Entry> entries;
    for (const TiledLayer& layer : map.layers) {
        for (const TiledObject& object : layer.objects) {
            Entry& entry = entries.emplace_back(Entry{.object = &object});
            if (const std::optional<KindId> kind = roles.kindOf(object)) {
                entry.placement = place(object, *kind, catalog[*kind], map, level.terrain, files);
                entry.isDoor = catalog[*kind].isDoor();
            }
        }
    }
    warnOfSharedId(entries, files);
    giveNames(entries, catalog);

    std::vector<const TiledObject*> objects;
    for (const Entry& entry : entries) {
        if (!entry.placement) {
            continue;
        }

        objects.push_back(entry.object);
        Placement& placement = level.placements.emplace_back(*entry.placement);
        if (catalog[placement.kind].fixture == Fixture::Lever) {
            placement.opens = doorsOpenedBy(*entry.object, entries);
        }
    }
    readPawnDetails(map, objects, catalog, files, level);
}

}  // namespace cinderpath

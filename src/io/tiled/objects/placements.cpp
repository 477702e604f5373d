#include "io/tiled/objects/placements.h"

#include <map>

#include <fmt/core.h>

#include "core/area_index.h"
#include "io/data/forms/ground_forms.h"
#include "nav/outlines.h"

namespace cinderpath {
namespace {

/// Finds where pawns fit, at a cost for each that does not grow with the map.
class Footing {
public:
    explicit Footing(const Terrain& terrain) : terrain_(&terrain) {}

    std::optional<Vec2> nearestTo(Vec2 wanted, const Kind& kind) {
        const AreaIndex& walls = wallsFor(crossingsAtRest(kind));
        const Box& bounds = terrain_->bounds;

        // A point is the true nearest if every wall that could touch a pawn there was counted.
        for (int reach = 2;; reach *= 4) {
            const Box window = Box{wanted, wanted}.grown(reach + kind.radius + 1);
            const std::optional<Vec2> found =
                nearestStandingPoint({bounds, walls.overlapping(window)}, wanted, kind.radius);
            const bool isWhole = window.contains(bounds.min) && window.contains(bounds.max);
            if (!found || isWhole || distance(*found, wanted) <= reach) {
                return found;
            }
        }
    }

private:
    const AreaIndex& wallsFor(Crossings crossings) {
        const auto [entry, isNew] = walls_.try_emplace(crossings);
        if (isNew) {
            entry->second = AreaIndex(terrain_->walledFor(crossings).solids, terrain_->bounds);
        }
        return entry->second;
    }

    const Terrain* terrain_;
    std::map<Crossings, AreaIndex> walls_;
};

/// A door with no width or no height fills the cell that way.
Box doorBoxOf(Box box, double cellHeight) {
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

Vec2 standingPointOf(const MapThing& pawn, const MapContext& context, Footing& footing) {
    const PropertyValues values = context.valuesOf(*pawn.object);
    const std::optional<Vec2> found = footing.nearestTo(pawn.at, *pawn.kind);
    if (!found) {
        values.atLeast(Gravity::Fatal)
            .report("", "no_room", fmt::format("the {} fits nowhere on this map", pawn.kind->id));
        return pawn.at;
    }

    // A pawn that just touches a wall is nudged by a hair, which is not worth a word.
    constexpr double leastMove = 0.01;
    if (distance(*found, pawn.at) > leastMove) {
        const Vec2 pixels = *found * context.map.cellSize.x;
        values.warn("", "moved",
                    fmt::format("the {} does not fit here, and is moved to {:.0f},{:.0f}",
                                pawn.kind->id, pixels.x, pixels.y));
    }
    return *found;
}

Placement placeItemOrFixture(const MapThing& thing, const MapContext& context, const Box& bounds,
                             const AreaIndex& pits) {
    const TiledObject& object = *thing.object;
    const bool isDoor = thing.kind->isDoor();
    const Box box = isDoor ? doorBoxOf(object.box(), context.map.cellHeight()) : object.box();
    if (!bounds.contains(box.centre())) {
        warnOf(object, "outside", "it is outside the map", context.files);
    }
    if (thing.kind->item && pits.holds(box.centre())) {
        warnOf(object, "over_pit", "it is over a pit", context.files);
    }
    return {.kind = thing.kindId, .at = box.centre(), .halfSize = isDoor ? box.size() / 2 : Vec2{}};
}

void giveNames(std::vector<MapThing>& things) {
    std::map<std::string, int> uses{{std::string(heroId), 1}, {"", 1}};
    for (const MapThing& thing : things) {
        uses[thing.object->name] += thing.kind ? 1 : 0;
    }

    std::map<std::string, int> stemUses;
    for (MapThing& thing : things) {
        if (thing.kind == nullptr) {
            continue;
        }
        if (uses[thing.object->name] == 1) {
            thing.name = thing.object->name;
            continue;
        }

        // Ids repeat in old and hand-written maps.
        const std::string stem = fmt::format("{}#{}", thing.kind->id, thing.object->id);
        do {
            const int count = ++stemUses[stem];
            thing.name = count == 1 ? stem : fmt::format("{}.{}", stem, count);
        } while (uses.contains(thing.name));
    }
}

/// Only of the first, since a map pasted together by hand may repeat hundreds.
void warnOfSharedId(const std::vector<MapThing>& things, MapFiles& files) {
    std::map<int, const TiledObject*> owners;
    for (const MapThing& thing : things) {
        const TiledObject& object = *thing.object;
        const auto [owner, isNew] = owners.try_emplace(object.id, &object);
        if (!isNew && object.id != 0) {
            warnOf(object, "shared_id",
                   "it has the same id as the object at " + owner->second->node.place(), files);
            return;
        }
    }
}

std::vector<MapThing> thingsOf(const MapContext& context) {
    std::vector<MapThing> things;
    for (const TiledLayer& layer : context.map.layers) {
        for (const TiledObject& object : layer.objects) {
            MapThing& thing = things.emplace_back(MapThing{&object, object.box().centre()});
            if (const std::optional<KindId> kind = context.roles.kindOf(object)) {
                thing.kind = &context.catalog[*kind];
                thing.kindId = *kind;
            }
        }
    }
    giveNames(things);
    return things;
}

}  // namespace

std::vector<MapThing> addPlacements(const MapContext& context, Level& level) {
    const Terrain& terrain = level.terrain;
    const AreaIndex pits(terrain.pits, terrain.bounds);
    Footing footing(terrain);

    std::vector<MapThing> things = thingsOf(context);
    for (MapThing& thing : things) {
        if (thing.kind == nullptr) {
            continue;
        }

        Placement placement =
            thing.kind->pawn
                ? Placement{.kind = thing.kindId, .at = standingPointOf(thing, context, footing)}
                : placeItemOrFixture(thing, context, terrain.bounds, pits);
        placement.name = thing.name;
        thing.at = placement.at;
        thing.placement = level.placements.size();
        level.placements.push_back(std::move(placement));
    }
    warnOfSharedId(things, context.files);
    return things;
}

}  // namespace cinderpath

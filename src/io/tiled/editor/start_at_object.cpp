#include "io/tiled/editor/start_at_object.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/data/forms/ground_forms.h"
#include "io/whole_number.h"
#include "nav/outlines.h"

namespace cinderpath {
namespace {

constexpr std::string_view fromObjectOption = "--from-object";

/// Tiled leaves its variable as it is.
constexpr std::string_view nothingSelected = "%objectid";

const ObjectSummary& objectWithId(std::string_view text, const LoadedMap& map,
                                  std::string_view file) {
    const int id = parseWhole<int>(text).value_or(0);
    if (id < 1) {
        throw InputError(
            fromObjectOption, "",
            fmt::format("expected an object's id, a whole number from 1, and found '{}'", text));
    }

    const auto count = std::ranges::count(map.objects, id, &ObjectSummary::id);
    if (count != 1) {
        throw InputError(file, "",
                         count == 0
                             ? fmt::format("there is no object {}; has the map been saved?", id)
                             : fmt::format("{} objects have the id {}", count, id));
    }
    return *std::ranges::find(map.objects, id, &ObjectSummary::id);
}

Terrain withBodies(Terrain terrain, const Level& level, const Catalog& catalog) {
    for (const Placement& placement : level.placements) {
        if (const Kind& kind = catalog[placement.kind]; kind.pawn) {
            terrain.solids.push_back(
                Box::around(placement.at, {kind.radius, kind.radius}).corners());
        }
    }
    return terrain;
}

}  // namespace

Vec2 startAtObject(std::string_view id, const LoadedMap& map, const Catalog& catalog,
                   std::string_view file) {
    const Level& level = map.level;
    if (id.empty() || id == nothingSelected) {
        return level.start;
    }

    const Vec2 middle = objectWithId(id, map, file).box.centre();
    if (!level.terrain.bounds.contains(middle)) {
        throw InputError(file, "", fmt::format("object {} is off the map", id));
    }

    const Kind& hero = catalog[catalog.findKind(heroId).value()];
    const Terrain terrain =
        withBodies(withDoorsShut(level, catalog).walledFor(crossingsAtRest(hero)), level, catalog);
    if (nearestStandingPoint(terrain, middle, hero.radius) == middle) {
        return middle;
    }

    // Of two sides that are equally near, take the south: it is the front that the player sees.
    constexpr Vec2 bias{0, 0.05};
    return nearestStandingPoint(terrain, middle + bias, hero.radius).value_or(level.start);
}

}  // namespace cinderpath

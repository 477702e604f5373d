#include "io/tiled/review/other_maps.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/data/forms/passage_links.h"
#include "io/file_paths.h"
#include "io/plain_text.h"
#include "io/text_file.h"
#include "io/tiled/objects/thing_details.h"
#include "movement/free_ground.h"
#include "nav/outlines.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// A point this near a wall's face is on it, in tiles.
constexpr double wallFaceTolerance = 0.01;

bool areOneFile(const fs::path& a, const fs::path& b) {
    std::error_code notThere;
    return equivalent(a, b, notThere);
}

bool canHeroLandAt(Vec2 point, const Terrain& terrain, const Catalog& catalog) {
    const auto isSolid = [&terrain](Vec2 corner) { return terrain.isSolidAt(corner); };
    if (std::ranges::all_of(Box{point, point}.grown(wallFaceTolerance).corners(), isSolid)) {
        return false;
    }

    const Kind& hero = catalog[catalog.findKind(heroId).value()];
    const std::optional<Vec2> nearest =
        nearestStandingPoint(terrain.walledFor(hero.pawn->ways.crossings()), point, hero.radius);
    return nearest && distance(*nearest, point) <= hero.radius + footholdGap;
}

bool mentions(const fs::path& file, std::string_view words) {
    try {
        return lowerCase(readTextFile(file)).find(words) != std::string::npos;
    } catch (const InputError&) {
        return false;  // whoever checks that file is told
    }
}

/// Those in its folder that have its name in them, which is much quicker to tell than to load them.
std::vector<fs::path> mapsThatMayLeadTo(const fs::path& map) {
    const std::string name = lowerCase(map.filename().string());
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(map.has_parent_path() ? map.parent_path() : ".", error), end;
         entry != end; entry.increment(error)) {
        const fs::path file = entry->path().lexically_normal();
        if (isMapPath(file.string()) && isRegularFile(file) && mentions(file, name)) {
            files.push_back(file);
        }
    }
    return files;
}

}  // namespace

void OtherMaps::checkWaysOut() {
    const Level& level = map_->loaded.level;
    for (const MapThing& thing : map_->things) {
        if (thing.kind != nullptr && thing.kind->fixture == Fixture::Portal) {
            if (const Placement& portal = level.placements[thing.placement]; !portal.map.empty()) {
                checkWayOut(thing, portal.map, portal.leadsTo);
            }
        }
    }

    const auto namesMap = [](const MapThing* thing) {
        return PropertyValues(*thing->object).find("map") != nullptr;
    };
    for (std::size_t index = 0; index < level.triggers.size(); ++index) {
        if (const Trigger& trigger = level.triggers[index]; !trigger.map.empty()) {
            checkWayOut(**std::ranges::find_if(map_->triggers.ofTriggers[index], namesMap),
                        trigger.map, trigger.leadsTo);
        }
    }
}

bool OtherMaps::arriveBy(std::string_view name) {
    if (!arrivals_) {
        arrivals_ = findArrivals();
    }
    return arrivals_->contains(lowerCase(name));
}

std::map<fs::path, Level> OtherMaps::takeLevels() && {
    std::map<fs::path, Level> levels;
    for (auto& [file, other] : others_) {
        if (other.fault.empty()) {
            levels.emplace(file, std::move(other.level));
        }
    }
    return levels;
}

const OtherMaps::OtherMap& OtherMaps::load(const fs::path& file) {
    const auto [entry, isNew] = others_.try_emplace(file);
    if (isNew) {
        try {
            entry->second.level = loadMap(file, context_->catalog, *conventions_).level;
        } catch (const InputError& error) {
            entry->second.fault = error.what();
        }
    }
    return entry->second;
}

void OtherMaps::checkWayOut(const MapThing& thing, const std::string& path,
                            const std::string& arrival) {
    const PropertyValues values = context_->valuesOf(*thing.object).atLeast(Gravity::Error);
    const fs::path file = resolvePath(home().parent_path(), path);
    if (!isRegularFile(file)) {
        values.report("map", "missing_map", fmt::format("cannot find the map '{}'", file.string()));
        return;
    }
    if (areOneFile(file, home())) {
        values.report("map", "wrong_link",
                      "that is this very map; to stay on it, give 'leads_to' and no 'map'");
        return;
    }

    const OtherMap& other = load(file);
    if (!other.fault.empty()) {
        values.report("map", "broken_map", "that map cannot be played: " + other.fault);
        return;
    }

    try {
        const Vec2 at = arrivalIn(other.level, arrival, context_->catalog, file.string());
        if (!canHeroLandAt(at, other.level.terrain, context_->catalog)) {
            values.report("leads_to", "no_room",
                          fmt::format("on the map '{}': the hero does not fit at '{}', which is "
                                      "in a wall, over a pit or off the map",
                                      path, arrival));
        }
    } catch (const InputError& error) {
        values.report("leads_to", "missing_object",
                      fmt::format("on the map '{}': {} (an arrival is a placed thing, a trigger's "
                                  "area or a point, with a name of its own)",
                                  path, error.cause()));
    }
}

std::set<std::string> OtherMaps::findArrivals() {
    std::vector<fs::path> files = mapsThatMayLeadTo(home());
    for (const MapExit& exit : exitsOf(map_->loaded.level)) {
        files.push_back(resolvePath(home().parent_path(), exit.map));
    }
    std::erase_if(files, [this](const fs::path& file) {
        return !isRegularFile(file) || areOneFile(file, home());
    });

    std::set<std::string> arrivals;
    for (const fs::path& file : files) {
        for (const MapExit& exit : exitsOf(load(file).level)) {
            if (areOneFile(resolvePath(file.parent_path(), exit.map), home())) {
                arrivals.insert(lowerCase(exit.leadsTo));
            }
        }
    }
    return arrivals;
}

}  // namespace cinderpath

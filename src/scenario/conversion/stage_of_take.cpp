#include "scenario/conversion/stage_of_take.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/data/forms/outline_form.h"
#include "io/data/forms/trigger_form.h"
#include "io/json/json_forms.h"
#include "io/recording/entity_form.h"
#include "io/recording/level_form.h"
#include "io/recording/resumption_form.h"
#include "nav/outlines.h"
#include "scenario/rows.h"
#include "scenario/scenario.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// From the scenario's folder, unless the two have only the root in common.
std::string pathOfMap(const fs::path& map, const fs::path& scenario) {
    const fs::path folder = fs::weakly_canonical(fs::absolute(scenario).parent_path());
    const fs::path whole = fs::weakly_canonical(fs::absolute(map).parent_path()) / map.filename();
    const bool areKin = folder.has_relative_path() &&
                        *folder.relative_path().begin() == *whole.relative_path().begin();
    return areKin ? whole.lexically_relative(folder) : whole;
}

bool isWhole(Vec2 point) {
    return point == Vec2{std::floor(point.x), std::floor(point.y)};
}

bool fillsCells(const Polygon& solid, const Box& bounds) {
    const Box box = boundsOf(solid);
    return isWhole(box.min) && isWhole(box.max) && bounds.contains(box.min) &&
           bounds.contains(box.max) && std::ranges::is_permutation(solid, box.corners());
}

/// A terrain as a scenario's `map` and `walls`.
struct WrittenTerrain {
    std::vector<std::string> rows;
    std::vector<Polygon> walls;

    void fill(const Box& box) {
        for (auto y = std::lround(box.min.y); y < std::lround(box.max.y); ++y) {
            std::fill(rows[y].begin() + std::lround(box.min.x),
                      rows[y].begin() + std::lround(box.max.x), '#');
        }
    }

    /// As the reader makes them: each run of `#`, and then the walls.
    std::vector<Polygon> solids() const {
        std::vector<Polygon> all = boxesOfRuns(rows, '#');
        all.insert(all.end(), walls.begin(), walls.end());
        return all;
    }
};

/// Rows of `#` are easier to read, and are used if they give the very same outlines.
WrittenTerrain writtenFormOf(const Terrain& terrain) {
    const Vec2 size = terrain.bounds.size();
    const std::vector bare(std::lround(size.y), std::string(std::lround(size.x), '.'));

    WrittenTerrain drawn{.rows = bare};
    for (const Polygon& solid : terrain.solids) {
        if (fillsCells(solid, terrain.bounds)) {
            drawn.fill(boundsOf(solid));
        } else {
            drawn.walls.push_back(solid);
        }
    }

    const bool isSame =
        outlinesOf({terrain.bounds, drawn.solids(), terrain.lowCover}) == outlinesOf(terrain);
    return isSame ? drawn : WrittenTerrain{bare, terrain.solids};
}

/// Rows start at the origin, and their doors fill one cell. A Tiled map has neither limit.
bool fitsRows(const Level& level, const Catalog& catalog) {
    constexpr Vec2 halfCell{0.5, 0.5};
    const auto fits = [&](const Placement& thing) {
        return !catalog[thing.kind].isDoor() ||
               (thing.halfSize == halfCell && isWhole(thing.at - halfCell));
    };
    const Box& bounds = level.terrain.bounds;
    return bounds.min == Vec2{} && isWhole(bounds.max) &&
           std::ranges::all_of(level.placements, fits);
}

}  // namespace

JsonValue::Object stageOf(const Take& take, const std::string& recording, const fs::path& file) {
    if (take.seed > seedLimit) {
        throw InputError(
            recording, "",
            fmt::format("its seed is {}, and a scenario's is at most {}", take.seed, seedLimit));
    }

    const JsonMember seed{"seed", {static_cast<double>(take.seed)}};
    if (take.isOnMap()) {
        JsonValue::Object members{
            {"map", {pathOfMap(take.source, file)}}, {"hero", toExactJson(take.level.start)}, seed};
        if (take.resumption) {
            members.push_back({"resumes", describeResumption(*take.resumption)});
        }
        return members;
    }

    if (take.level.arena || !fitsRows(take.level, take.catalog)) {
        throw InputError(recording, "",
                         fmt::format("its Tiled map cannot be written as rows; start from the "
                                     "scenario that it was made from, {}",
                                     take.source));
    }

    const WrittenTerrain written = writtenFormOf(take.level.terrain);
    JsonValue::Array rows;
    for (const std::string& row : written.rows) {
        rows.push_back({row});
    }

    JsonValue::Object members{{"map", {std::move(rows)}}};
    if (!written.walls.empty()) {
        members.push_back({"walls", describeWalls(written.walls)});
    }
    describeGround(take.level.terrain, members);
    describeTriggers(take.level, take.catalog, members);
    describeZones(take.level.terrain, members);
    members.push_back({"entities", describeEntities(take.level, take.catalog)});
    members.push_back(seed);
    return members;
}

}  // namespace cinderpath

#include <chrono>
#include <iostream>

#include <fmt/core.h>

#include "app/commands.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "io/json/json_forms.h"
#include "io/path_queries.h"
#include "movement/navigation.h"

namespace cinderpath {
namespace {

std::vector<PathQuery> queriesOf(const PathOptions& options) {
    if (options.queries) {
        return readPathQueries(*options.queries);
    }
    if (options.from.empty() && options.to.empty()) {
        throw InputError("path", "", "give --from=X,Y and --to=X,Y, or --queries CSV");
    }
    return {{parsePoint(options.from, "--from"), parsePoint(options.to, "--to")}};
}

Navigation navigationOf(const Level& level, const Catalog& catalog, const PathOptions& options) {
    Navigation navigation(level.terrain, catalog.rules.moving);
    for (const Placement& placement : level.placements) {
        const Kind& kind = catalog[placement.kind];
        if (kind.isDoor() || kind.isFixedProp()) {
            navigation.addDoorway(
                doorwayOf({}, kind, {.at = placement.at, .halfSize = placement.halfSize}));
        }
    }

    try {
        navigation.prepareFor(options.radius, {});
    } catch (const std::length_error& error) {
        throw InputError(options.map, "", error.what());
    }
    return navigation;
}

JsonValue describe(const Route& route, bool reached, double microseconds) {
    JsonValue::Array points;
    for (const Vec2 point : route) {
        points.push_back(toJson(point));
    }

    // Four decimals would make some lengths shorter than the straight line.
    return {JsonValue::Object{{"reached", {reached}},
                              {"length", {lengthAlong(route)}},
                              {"points", {std::move(points)}},
                              {"search_us", toJson(microseconds)}}};
}

}  // namespace

int pathCommand(const PathOptions& options) {
    const bool isRadiusSound = options.radius >= leastRadius && options.radius <= radiusLimit;
    if (!isRadiusSound) {
        throw InputError("--radius", "",
                         fmt::format("expected a number from {} to {}, found {}", leastRadius,
                                     radiusLimit, options.radius));
    }

    const std::vector<PathQuery> queries = queriesOf(options);
    const GameData data = loadGameData();
    const Level level = loadMapAndWarn(options.map, data).level;
    const Navigation navigation = navigationOf(level, data.catalog, options);
    const NavMesh& mesh = navigation.meshFor(options.radius, {});
    const Terrain terrain = withDoorsShut(level, data.catalog);

    int status = exitSuccess;
    for (const auto& [start, goal] : queries) {
        const bool isInWall = !mesh.nearestPoint(start, 0) && terrain.isSolidAt(start);
        if (isInWall || !mesh.nearestPoint(start, options.radius)) {
            std::cerr << fmt::format(
                "{}: the start {},{} {}\n", options.map, start.x, start.y,
                isInWall ? "is in a wall or off the map" : "has no room for the body");
        }

        const auto began = std::chrono::steady_clock::now();
        const Route route = isInWall ? Route{start} : mesh.findRoute(start, goal);
        const std::chrono::duration<double, std::micro> took =
            std::chrono::steady_clock::now() - began;

        const bool reached =
            !isInWall && distance(route.back(), goal) <= data.catalog.rules.arrivalTolerance;
        std::cout << printJson(describe(route, reached, took.count())) << '\n';
        status = reached ? status : exitAnswerIsNo;
    }
    return status;
}

}  // namespace cinderpath

#include "app/commands/path_command.h"

#include <algorithm>
#include <chrono>
#include <iostream>

#include <fmt/core.h>

#include "app/commands/exit_status.h"
#include "app/commands/option_choice.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "io/json/json_forms.h"
#include "io/path_queries.h"
#include "movement/paths/navigation.h"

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

/// The kind that was asked for, at the size that was.
Kind walkerOf(const PathOptions& options, const Catalog& catalog) {
    std::vector<std::string_view> walkers = catalog.kindIds();
    std::erase_if(walkers, [&catalog](std::string_view id) {
        const Kind& kind = catalog[catalog.findKind(id).value()];
        return !kind.pawn || kind.prop;
    });
    if (std::ranges::count(walkers, options.kind) == 0) {
        throw InputError("--kind", "", describeUnknown("pawn", options.kind, walkers));
    }

    Kind walker = catalog[catalog.findKind(options.kind).value()];
    walker.radius = options.radius.value_or(walker.radius);
    const bool isRadiusSound = walker.radius >= leastRadius && walker.radius <= radiusLimit;
    if (!isRadiusSound) {
        throw InputError("--radius", "",
                         fmt::format("expected a number from {} to {}, found {}", leastRadius,
                                     radiusLimit, walker.radius));
    }
    return walker;
}

MovingRules movingRulesOf(const PathOptions& options, const Catalog& catalog) {
    MovingRules rules = catalog.rules.moving;
    if (options.search) {
        rules.search =
            static_cast<PathSearch>(choiceOfOption("search", *options.search, pathSearchNames));
    } else if (!options.queries) {
        // One query would not repay an index.
        rules.search = std::max(rules.search, PathSearch::Corners);
    }
    return rules;
}

Navigation navigationOf(const Level& level, const Catalog& catalog, const Kind& walker,
                        const PathOptions& options) {
    Navigation navigation(level.terrain, movingRulesOf(options, catalog), &walker);
    for (const Placement& placement : level.placements) {
        const Kind& kind = catalog[placement.kind];
        if (kind.isDoor() || kind.isFixedProp()) {
            navigation.addDoorway(
                doorwayOf({}, kind, {.at = placement.at, .halfSize = placement.halfSize}));
        }
    }

    try {
        navigation.prepareFor(walker.radius, walker.pawn->ways);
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
    const GameData data = loadGameData();
    const Kind walker = walkerOf(options, data.catalog);
    const WaysOfMoving ways = walker.pawn->ways;
    const std::vector<PathQuery> queries = queriesOf(options);
    const Level level = loadMapAndWarn(options.map, data).level;
    const Navigation navigation = navigationOf(level, data.catalog, walker, options);
    const NavMesh& mesh = navigation.meshFor(walker);
    const Terrain terrain = withDoorsShut(level, data.catalog).walledFor(ways.crossings());

    int status = exitSuccess;
    for (const auto& [start, goal] : queries) {
        const bool isInWall = !mesh.nearestPoint(start, 0) && terrain.isSolidAt(start);
        if (isInWall || !mesh.nearestPoint(start, walker.radius)) {
            std::cerr << fmt::format(
                "{}: the start {},{} {}\n", options.map, start.x, start.y,
                isInWall ? "is in a wall or off the map, or on ground that it cannot cross"
                         : "has no room for the body");
        }

        const auto began = std::chrono::steady_clock::now();
        const Route route =
            isInWall ? Route{start} : navigation.quickestRoute({start, walker.radius}, ways, goal);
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

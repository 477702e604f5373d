#include <array>
#include <iostream>

#include <fmt/core.h>

#include "app/commands.h"
#include "app/game_files.h"
#include "app/game_loop.h"
#include "core/input_error.h"
#include "io/assets/check_model_names.h"
#include "io/assets/read_assets.h"
#include "io/json/json_forms.h"
#include "io/path_queries.h"
#include "nav/outlines.h"
#include "view/display.h"

namespace cinderpath {
namespace {

Vec2 chosenStart(const std::string& spawn, const Level& level, const Catalog& catalog) {
    const Vec2 wanted = parsePoint(spawn, "--spawn");
    const Box& bounds = level.terrain.bounds;
    if (!bounds.contains(wanted)) {
        throw InputError(
            "--spawn", "",
            fmt::format("{} is off the map, which runs from {},{} to {},{} in tiles", spawn,
                        bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y));
    }

    // The loader has found room for the hero somewhere.
    const double radius = catalog[catalog.findKind(heroId).value()].radius;
    const Vec2 start =
        nearestStandingPoint(withDoorsShut(level, catalog), wanted, radius).value_or(level.start);
    if (start != wanted) {
        printWarnings(std::array{
            fmt::format("--spawn: the hero does not fit at {}, so starts at {:.2f},{:.2f}", spawn,
                        start.x, start.y)});
    }
    return start;
}

}  // namespace

int playCommand(const PlayOptions& options) {
    const GameData data = loadGameData();
    const std::string file = options.map.value_or(gameFolder() / "maps" / "undercroft.tmj");
    LoadedMap map = loadMapAndWarn(file, data);
    refuseToOverwrite(options.trace, file);
    if (options.spawn) {
        map.level.start = chosenStart(*options.spawn, map.level, data.catalog);
    }

    if (const std::optional<std::string> cause = whyNoDisplay()) {
        throw InputError(file, "", "cannot be played, because there is no display: " + *cause);
    }

    Playthrough playthrough(data.catalog, withHero(map.level, data.catalog), options.seed, file);
    const Assets assets = readAssets(gameFolder() / "assets");
    checkModelNames(gameFolder() / "data", assets.models);
    GameLoop loop(playthrough, map.art, assets, options);
    if (options.frames) {
        const JsonValue median = toJson(loop.measureFrameMilliseconds(*options.frames));
        std::cout << printJson({JsonValue::Object{{"frame_ms", median}}}) << '\n';
    } else {
        loop.play();
    }
    return exitSuccess;
}

}  // namespace cinderpath

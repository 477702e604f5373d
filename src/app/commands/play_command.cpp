#include "app/commands/play_command.h"

#include <algorithm>
#include <charconv>
#include <iostream>

#include <fmt/core.h>

#include "app/commands/career_choice.h"
#include "app/commands/exit_status.h"
#include "app/commands/option_choice.h"
#include "app/game/game_loop.h"
#include "app/game_files.h"
#include "core/input_error.h"
#include "io/json/json_forms.h"
#include "io/path_queries.h"
#include "io/tiled/editor/start_at_object.h"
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
    const Kind& hero = catalog[catalog.findKind(heroId).value()];
    const Terrain terrain = withDoorsShut(level, catalog).walledFor(hero.pawn->ways.crossings());
    const Vec2 start = nearestStandingPoint(terrain, wanted, hero.radius).value_or(level.start);
    if (start != wanted) {
        printWarning(fmt::format("--spawn: the hero does not fit at {}, so starts at {:.2f},{:.2f}",
                                 spawn, start.x, start.y));
    }
    return start;
}

/// A map that is asked for by name plays whatever is wrong with the game's own.
std::vector<Place> placesFor(const PlayOptions& options) {
    try {
        return loadPlaces();
    } catch (const InputError& error) {
        if (!options.map) {
            throw;
        }
        printWarning(error.what());
        const std::filesystem::path file = std::filesystem::absolute(*options.map);
        return {{file, file.stem()}};
    }
}

/// `RecordingFile` guards the files that are there already. This guards those that are to come.
void checkRecordingStandsAlone(const PlayOptions& options) {
    const auto resolved = [](const std::string& file) {
        std::error_code reportedWhenOpened;
        return weakly_canonical(std::filesystem::current_path() / file, reportedWhenOpened);
    };

    for (const std::optional<std::string>& other : {options.trace, options.screenshot}) {
        if (options.record && other && resolved(*other) == resolved(*options.record)) {
            throw InputError(*other, "", "this is the recording too; give each a file of its own");
        }
    }
}

}  // namespace

Quality parseQuality(const std::string& name) {
    return static_cast<Quality>(choiceOfOption("quality", name, std::span(qualityNames).first(3)));
}

Vec2 parseSize(const std::string& size) {
    const auto sideIn = [&size](std::string_view text) {
        int side = 0;
        const char* end = std::from_chars(text.begin(), text.end(), side).ptr;
        if (end != text.end() || side < 200 || side > 8192) {
            throw InputError("--size", "",
                             fmt::format("expected a size such as 1280x720, with each side from "
                                         "200 to 8192, and found '{}'",
                                         size));
        }
        return static_cast<double>(side);
    };

    const std::size_t cross = size.find_first_of("xX");
    return {sideIn(size.substr(0, cross)),
            sideIn(cross < size.size() ? size.substr(cross + 1) : "")};
}

int playCommand(const PlayOptions& options) {
    const FileTime readAt = FileTime::clock::now();
    const auto sharedData = std::make_shared<const GameData>(loadGameData());
    const GameData& data = *sharedData;
    const std::vector<Place> places = placesFor(options);
    const std::string file = options.map.value_or(fileOf(places.front()));
    LoadedMap map = loadMapAndWarn(file, data);
    refuseToOverwrite(options.trace, file);
    refuseToOverwrite(options.record, file);
    checkRecordingStandsAlone(options);
    for (const Place& place : places) {
        refuseToOverwrite(options.trace, fileOf(place));
    }
    if (options.spawn) {
        map.level.start = chosenStart(*options.spawn, map.level, data.catalog);
    }
    if (options.fromObject) {
        map.level.start = startAtObject(*options.fromObject, map, data.catalog, file);
    }
    const std::optional<CareerStart> career = chosenCareer(options, map.level, data.catalog);

    // First, so that a machine with no display still hears of a wrong name in the data.
    const auto assets = std::make_shared<const Assets>(loadAssets());
    loadStrings();
    if (const std::optional<std::string> cause = whyNoDisplay()) {
        throw InputError(file, "", "cannot be played, because there is no display: " + *cause);
    }

    GameLoop loop({sharedData, assets, places}, options);
    const PlayedMap played{file, std::make_shared<const LoadedMap>(std::move(map)), readAt,
                           options.spawn || options.fromObject};
    if (options.map || options.spawn || options.frames) {
        loop.startInMap(played, career);
    } else {
        loop.startAtTitle(played);
    }

    if (options.frames) {
        const JsonValue median = toJson(loop.measureFrameMilliseconds(*options.frames));
        const JsonValue quality{std::string(qualityNames.at(indexOfQuality(loop.quality())))};
        std::cout << printJson({JsonValue::Object{{"frame_ms", median}, {"quality", quality}}})
                  << '\n';
    } else {
        loop.play(readAt);
    }
    return exitSuccess;
}

}  // namespace cinderpath

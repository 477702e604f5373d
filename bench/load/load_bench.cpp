#include "bench/load/load_bench.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <unistd.h>

#include "bench/load/sample_maps.h"
#include "bench/timing.h"
#include "core/input_error.h"
#include "io/data/game_data.h"
#include "io/text_file.h"
#include "io/tiled/load_map.h"
#include "playthrough/playthrough.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

/// The second has ten times the area.
constexpr std::array sides{256, 810};

constexpr int runsOfEach = 3;
constexpr double mostSeconds = 0.5;
constexpr double mostRatio = 15;
constexpr double mostSecondsShipped = 0.3;

struct LoadTimes {
    double loaded = 0;

    /// From the start, so loading is part of it.
    double ready = 0;
};

GameData withNoIndex(GameData data) {
    data.catalog.rules.moving.search = PathSearch::Corners;
    return data;
}

LoadTimes timeOnce(const fs::path& file, const GameData& data) {
    const double start = secondsUsed();
    const LoadedMap map = loadMap(file, data.catalog, data.conventions);
    const double loaded = secondsUsed();
    const Playthrough game(data.catalog, withHero(map.level, data.catalog), 1, file.string());
    return {loaded - start, secondsUsed() - start};
}

LoadTimes medianOf(std::vector<LoadTimes> times) {
    std::ranges::sort(times, {}, &LoadTimes::loaded);
    const double loaded = times[times.size() / 2].loaded;
    std::ranges::sort(times, {}, &LoadTimes::ready);
    return {loaded, times[times.size() / 2].ready};
}

/// Prints one row, and returns whether it meets the targets.
bool measure(const SampleStyle& style, const fs::path& folder, const GameData& data) {
    std::array<fs::path, 2> files;
    for (std::size_t size = 0; size < sides.size(); ++size) {
        files.at(size) = folder / fmt::format("{}_{}.tmj", style.name, sides.at(size));
        std::ofstream stream = openForWriting(files.at(size));
        stream << sampleMap(style, sides.at(size));
        flushOrFail(stream, files.at(size));
    }

    // By turns, so that a change in the machine's pace falls on both.
    const GameData plain = withNoIndex(data);
    std::vector<LoadTimes> smallRuns;
    std::vector<LoadTimes> largeRuns;
    for (int run = 0; run < runsOfEach; ++run) {
        smallRuns.push_back(timeOnce(files[0], plain));
        largeRuns.push_back(timeOnce(files[1], plain));
    }

    const LoadTimes small = medianOf(smallRuns);
    const LoadTimes large = medianOf(largeRuns);
    fmt::print(
        "| `{}` | {:.3f} s | {:.3f} s | {:.1f} | {:.3f} s | {:.3f} s | {:.1f} | {:.2f} s | {:.2f} "
        "s |\n",
        style.name, small.loaded, large.loaded, large.loaded / small.loaded, small.ready,
        large.ready, large.ready / small.ready, timeOnce(files[0], data).ready,
        timeOnce(files[1], data).ready);
    std::fflush(stdout);
    return small.ready < mostSeconds && large.loaded <= small.loaded * mostRatio &&
           large.ready <= small.ready * mostRatio;
}

/// All that is done between reading a map and its first tick, of which its meshes are the most.
bool measureShipped(const GameData& data) {
    double slowest = 0;
    std::string name;
    for (const auto& file : fs::directory_iterator(fs::path(CINDERPATH_SOURCE_DIR) / "maps")) {
        if (file.path().extension() != ".tmj") {
            continue;
        }
        if (const auto [loaded, ready] = timeOnce(file, data); ready - loaded > slowest) {
            slowest = ready - loaded;
            name = file.path().filename();
        }
    }

    fmt::print("\nOf the game's maps, {} takes longest over its meshes and index: {:.3f} s\n", name,
               slowest);
    return slowest <= mostSecondsShipped;
}

}  // namespace

int runLoadBench(std::span<const std::string_view> arguments) {
    if (arguments.size() > 1 || (!arguments.empty() && arguments[0].starts_with('-'))) {
        throw InputError("load", "", "expected at most the name of a folder");
    }

    const fs::path folder =
        arguments.empty() ? fs::temp_directory_path() / fmt::format("cinderpath-bench-{}", getpid())
                          : fs::path(arguments[0]);
    fs::create_directories(folder);
    const GameData data = readGameData(fs::path(CINDERPATH_SOURCE_DIR) / "data");

    fmt::print(
        "| Map | Load {0}² | Load {1}² | Ratio | Ready {0}² | Ready {1}² | Ratio | Indexed {0}² | "
        "Indexed {1}² |\n",
        sides[0], sides[1]);
    fmt::print("|---|---|---|---|---|---|---|---|---|\n");
    bool meetsTargets = true;
    for (const SampleStyle& style : sampleStyles) {
        meetsTargets = measure(style, folder, data) && meetsTargets;
    }

    meetsTargets = measureShipped(data) && meetsTargets;

    if (arguments.empty()) {
        fs::remove_all(folder);
    }
    return meetsTargets ? 0 : 1;
}

}  // namespace cinderpath
